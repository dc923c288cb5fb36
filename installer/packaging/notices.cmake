# The license notices that both packages carry. They are copied from the Debian packages that the build used.

set(OUR_NOTICE "The Mined Game, Klondike and Chess
Copyright 2026 their authors. The project has no license, so this notice grants no rights to its code, pictures,
sounds or help. Only its AppStream descriptions are under CC0-1.0, because AppStream requires such terms.
")

# These libraries consist only of headers, so their code is inside the programs.
set(COMPILED_IN_HEADERS /usr/include/CLI/CLI.hpp /usr/include/nlohmann/json.hpp)

# Sets `package` to the Debian package that has this file, `source` to its source package as NAME=VERSION, and `notice`
# to the text of its copyright file. If no package has the file, it warns and leaves `package` empty.
function(find_notice path)
    set(package "" PARENT_SCOPE)
    file(REAL_PATH "${path}" path)
    # Under a merged /usr, dpkg may know the file by either name.
    string(REGEX REPLACE "^/usr" "*" pattern "${path}")
    execute_process(COMMAND dpkg-query --search "${pattern}" OUTPUT_VARIABLE owner ERROR_QUIET)
    if(NOT owner MATCHES "^([^:]+)(:[a-z0-9]+)?: ")
        message(WARNING "No Debian package has ${path}. Add its license notice before you pass this package on.")
        return()
    endif()
    set(package "${CMAKE_MATCH_1}")
    execute_process(COMMAND dpkg-query --show "--showformat=\${source:Package}=\${source:Version}"
        "${package}${CMAKE_MATCH_2}" OUTPUT_VARIABLE source)
    file(READ "/usr/share/doc/${package}/copyright" notice)
    set(package "${package}" PARENT_SCOPE)
    set(source "${source}" PARENT_SCOPE)
    set(notice "${notice}" PARENT_SCOPE)
endfunction()
