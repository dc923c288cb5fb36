# Runs when the component "libraries" is installed: copies in each library that the programs link and that
# run-needs.txt does not leave to the system, with its license notice.

include("${CMAKE_CURRENT_LIST_DIR}/notices.cmake")

get_filename_component(root "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}" ABSOLUTE)
set(carried "${root}/lib/mined-game")
file(MAKE_DIRECTORY "${carried}/licences")

file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/../run-needs.txt" left_to_system REGEX "^lib")
list(TRANSFORM left_to_system REPLACE " .*" "")
list(TRANSFORM left_to_system REPLACE "[.+]" "[\\0]")
file(GLOB programs "${root}/bin/*")
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} RESOLVED_DEPENDENCIES_VAR linked
    PRE_EXCLUDE_REGEXES ${left_to_system} "^ld-")

set(sources "${OUR_NOTICE}
The libraries below are Debian's builds, unchanged. `apt-get source NAME=VERSION` fetches the source of each.\n\n")

# Copies the notice of the Debian package that has that file, and the licenses that the notice points to.
function(carry_notice path)
    cmake_path(GET path FILENAME name)
    find_notice("${path}")
    if(NOT package)
        return()
    endif()
    set(sources "${sources}${name}: ${source}, under the terms in ${package}.txt\n" PARENT_SCOPE)
    file(WRITE "${carried}/licences/${package}.txt" "${notice}")
    string(REGEX MATCHALL "/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]" texts "${notice}")
    foreach(text IN LISTS texts)
        cmake_path(GET text FILENAME name)
        # A notice may write GPL-3.0 for the file GPL-3.
        string(REGEX REPLACE "(GPL-[0-9])\\.0$" "\\1" text "${text}")
        if(EXISTS "${text}")
            file(COPY_FILE "${text}" "${carried}/licences/${name}")
        endif()
    endforeach()
endfunction()

foreach(library IN LISTS linked)
    cmake_path(GET library FILENAME name)
    file(COPY_FILE "${library}" "${carried}/${name}")
    carry_notice("${library}")
endforeach()
foreach(header IN LISTS COMPILED_IN_HEADERS)
    carry_notice("${header}")
endforeach()
file(WRITE "${carried}/licences/README" "${sources}")
