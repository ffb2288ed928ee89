# Runs during installation. Each manual page is made from its program's own --help, so that it can
# never miss an option.

# Sets `result` to the help as roff.
function(help_to_roff help result)
    string(REPLACE "-" "\\-" help "${help}")
    string(REGEX REPLACE "^Usage: ([^\n]*)\n\n" "\\1\n.SH DESCRIPTION\n" help "${help}")
    string(REPLACE "\nOptions:\n" "\n.SH OPTIONS\n" help "${help}")
    string(REPLACE "\nCommands:\n" "\n.SH COMMANDS\n" help "${help}")
    string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)?)  +" "\n.TP\n.B \\1\n" help "${help}")
    string(REPLACE "\n\n" "\n.PP\n" help "${help}")
    string(REPLACE "\n.PP\n.SH" "\n.SH" help "${help}")
    string(REPLACE ".SH DESCRIPTION\n.SH" ".SH" help "${help}")
    string(STRIP "${help}" help)
    set(${result} "${help}" PARENT_SCOPE)
endfunction()

# Writes the compressed page of the program at `path` to `path`.6.gz.
function(write_manual path summary)
    cmake_path(GET path FILENAME program)
    string(TOUPPER ${program} title)
    execute_process(COMMAND ${path} --version OUTPUT_VARIABLE version
        OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND ${path} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
    help_to_roff("${help}" help)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/manual.6.in ${path}.6 @ONLY)
    execute_process(COMMAND gzip -9 --no-name --force ${path}.6 COMMAND_ERROR_IS_FATAL ANY)
endfunction()
