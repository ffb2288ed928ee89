cobalt_library(test_data_fixture SOURCES fixture.c LINKS cobalt_content cobalt_test_support)
target_compile_definitions(cobalt_test_data_fixture PRIVATE
    SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" BUILD_FOLDER="${PROJECT_BINARY_DIR}")

# A locale with a decimal comma, which few machines have installed.
set(locale ${PROJECT_BINARY_DIR}/locales/de_DE)
add_custom_command(OUTPUT ${locale}/LC_NUMERIC
    COMMAND ${CMAKE_COMMAND} -E make_directory ${locale}
    COMMAND localedef --inputfile=de_DE --charmap=ISO-8859-1 ${locale})

cobalt_test(content formats LINKS cobalt_test_data_fixture)
cobalt_test(content json SOURCES ${locale}/LC_NUMERIC LINKS cobalt_test_data_fixture)
cobalt_test(content layers LINKS cobalt_test_data_fixture)
cobalt_test(content loadouts LINKS cobalt_test_data_fixture)
cobalt_test(content messages LINKS cobalt_test_data_fixture)
cobalt_test(content mission_warnings LINKS cobalt_test_data_fixture)
cobalt_test(content properties LINKS cobalt_content)
cobalt_test(content mod_folder LINKS cobalt_test_data_fixture)
cobalt_test(content teams LINKS cobalt_test_data_fixture)
cobalt_test(content warnings LINKS cobalt_test_data_fixture)
cobalt_test(content weapons LINKS cobalt_test_data_fixture)
cobalt_test(content workshop LINKS cobalt_test_data_fixture)
