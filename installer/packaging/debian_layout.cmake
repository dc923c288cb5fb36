# Rearranges the staged .deb as Debian's policy asks: games in /usr/games, man pages compressed.
# From there, too, a program finds its data at ../share/mined-game.

set(usr "${CPACK_TEMPORARY_DIRECTORY}/usr")
file(RENAME "${usr}/bin" "${usr}/games")

file(GLOB entries "${usr}/share/applications/*.desktop")
foreach(entry IN LISTS entries)
    file(READ "${entry}" text)
    string(REPLACE "\nExec=" "\nExec=/usr/games/" text "${text}")
    file(WRITE "${entry}" "${text}")
endforeach()

file(GLOB_RECURSE pages "${usr}/share/man/*")
foreach(page IN LISTS pages)
    execute_process(COMMAND gzip -9n "${page}" COMMAND_ERROR_IS_FATAL ANY)
endforeach()

# The builder's umask must not show in the package.
execute_process(COMMAND chmod -R u=rwX,go=rX "${usr}" COMMAND_ERROR_IS_FATAL ANY)
