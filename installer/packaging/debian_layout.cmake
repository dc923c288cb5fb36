# Rearranges the staged .deb as Debian's policy asks: games in /usr/games, a copyright file and a changelog, and
# compressed man pages. From /usr/games, too, a program finds its data at ../share/mined-game.

include("${CMAKE_CURRENT_LIST_DIR}/notices.cmake")

set(usr "${CPACK_TEMPORARY_DIRECTORY}/usr")
file(RENAME "${usr}/bin" "${usr}/games")

file(GLOB entries "${usr}/share/applications/*.desktop")
foreach(entry IN LISTS entries)
    file(READ "${entry}" text)
    string(REPLACE "\nExec=" "\nExec=/usr/games/" text "${text}")
    file(WRITE "${entry}" "${text}")
endforeach()

set(doc "${usr}/share/doc/${CPACK_PACKAGE_NAME}")
file(WRITE "${doc}/copyright" "${OUR_NOTICE}")
foreach(header IN LISTS COMPILED_IN_HEADERS)
    find_notice("${header}")
    if(package)
        file(APPEND "${doc}/copyright" "\n\nThe programs contain code from ${source}, under these terms:\n\n${notice}")
    endif()
endforeach()

# Debian's tools read the changelog, so it must have their format. The changes themselves go into NEWS.
execute_process(COMMAND date --utc --rfc-email --date "${CPACK_RELEASE_DATE}"
    OUTPUT_VARIABLE date OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
file(WRITE "${doc}/changelog" "${CPACK_PACKAGE_NAME} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Release ${CPACK_PACKAGE_VERSION}. NEWS.gz lists the changes, and what to do when you upgrade.

 -- ${CPACK_DEBIAN_PACKAGE_MAINTAINER}  ${date}
")
file(COPY_FILE "${CMAKE_CURRENT_LIST_DIR}/../../CHANGELOG.md" "${doc}/NEWS")

file(MAKE_DIRECTORY "${usr}/share/lintian/overrides")
file(COPY_FILE "${CMAKE_CURRENT_LIST_DIR}/lintian-overrides" "${usr}/share/lintian/overrides/${CPACK_PACKAGE_NAME}")

file(GLOB_RECURSE pages "${usr}/share/man/*")
foreach(page IN LISTS pages ITEMS "${doc}/changelog" "${doc}/NEWS")
    execute_process(COMMAND gzip -9n "${page}" COMMAND_ERROR_IS_FATAL ANY)
endforeach()

# The builder's umask must not show in the package.
execute_process(COMMAND chmod -R u=rwX,go=rX "${usr}" COMMAND_ERROR_IS_FATAL ANY)
