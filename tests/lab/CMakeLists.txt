cobalt_test(lab commands LINKS cobalt_fights cobalt_test_desk)
add_dependencies(test_lab_commands cobaltwake-lab)
