cobalt_test(fleet classes LINKS cobalt_content)
