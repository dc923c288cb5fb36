# What is installed, and the packages. docs/installer.md describes both.
#
# The component "games" is an ordinary install. The component "setup", on top of it, makes the tree
# into a package that installs itself: the tarball, or what install.sh builds from a checkout.
# The tarball has the component "libraries" between them.

set(installer "${PROJECT_SOURCE_DIR}/installer")
set(generated "${PROJECT_BINARY_DIR}/installer")
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME games)
# The date in the man pages, the AppStream data and the .deb's changelog. It changes with the version.
set(RELEASE_DATE 2027-01-03)

# Data that is named after a game is that game's. All the games share the rest.
file(GLOB entries RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS help/* bitmaps/* sounds/*)
# What the pictures, sounds and translated books are made from does not ship.
list(FILTER entries EXCLUDE REGEX "/(sources|po)$")
foreach(entry IN LISTS entries)
    get_filename_component(owner "${entry}" NAME_WE)
    get_filename_component(folder "${entry}" DIRECTORY)
    if(owner IN_LIST KNOWN_GAMES AND NOT owner IN_LIST CHOSEN_GAMES)
        continue()
    endif()
    list(APPEND paths_of_${owner} "share/mined-game/${entry}")
    set(kind FILES)
    if(IS_DIRECTORY "${PROJECT_SOURCE_DIR}/${entry}")
        set(kind DIRECTORY)
    endif()
    install(${kind} "${entry}" DESTINATION "share/mined-game/${folder}")
    if(folder STREQUAL "help")
        foreach(language IN LISTS BOOK_LANGUAGES)
            set(locale "share/mined-game/locale/${language}")
            list(APPEND paths_of_${owner} "${locale}/${entry}")
            install(${kind} "${PROJECT_BINARY_DIR}/${locale}/${entry}" DESTINATION "${locale}/help")
        endforeach()
    endif()
endforeach()

# The libraries that these link are left to the system, even by the tarball: a screen reader brings them.
install(TARGETS a11y-switch atk-bridge DESTINATION lib/mined-game)

set(game_lines "")
foreach(game IN LISTS CHOSEN_GAMES)
    get_property(program GLOBAL PROPERTY PROGRAM_OF_${game})
    install(TARGETS ${program} DESTINATION bin)
    set(paths "bin/${program}" ${paths_of_${game}})

    # installer/games/GAME is laid out as share/ is.
    file(GLOB_RECURSE entries RELATIVE "${installer}/games/${game}" CONFIGURE_DEPENDS "${installer}/games/${game}/*")
    foreach(entry IN LISTS entries)
        if(entry MATCHES "\\.(desktop|xml)$")
            configure_file("${installer}/games/${game}/${entry}" "${generated}/english/${entry}" @ONLY)
            add_translated_entry("${generated}/english/${entry}" "${generated}/share/${entry}")
            list(APPEND translated_entries "${generated}/share/${entry}")
        else()
            configure_file("${installer}/games/${game}/${entry}" "${generated}/share/${entry}" @ONLY)
        endif()
        get_filename_component(folder "${entry}" DIRECTORY)
        install(FILES "${generated}/share/${entry}" DESTINATION "share/${folder}")
        list(APPEND paths "share/${entry}")
    endforeach()

    file(GLOB icons CONFIGURE_DEPENDS "bitmaps/${game}/icon-*.png")
    foreach(icon IN LISTS icons)
        if(icon MATCHES "icon-([0-9]+)\\.png$")
            set(folder "share/icons/hicolor/${CMAKE_MATCH_1}x${CMAKE_MATCH_1}/apps")
            install(FILES "${icon}" DESTINATION "${folder}" RENAME "${program}.png")
            list(APPEND paths "${folder}/${program}.png")
        endif()
    endforeach()

    list(JOIN paths " " paths)
    string(APPEND game_lines "${game} ${program} ${paths}\n")
endforeach()

add_custom_target(desktop_entries ALL DEPENDS ${translated_entries})

file(CONFIGURE OUTPUT "${generated}/games" CONTENT "${game_lines}")
file(CONFIGURE OUTPUT "${generated}/version" CONTENT "${PROJECT_VERSION}\n")
configure_file("${installer}/packaging/mined-setup.1" "${generated}/mined-setup.1" @ONLY)
install(SCRIPT "${installer}/packaging/carry_libraries.cmake" COMPONENT libraries EXCLUDE_FROM_ALL)
install(FILES CHANGELOG.md DESTINATION . COMPONENT libraries EXCLUDE_FROM_ALL)
set(in_setup COMPONENT setup EXCLUDE_FROM_ALL)
install(PROGRAMS "${installer}/install.sh" DESTINATION . ${in_setup})
install(DIRECTORY "${installer}/setup" DESTINATION . ${in_setup})
install(FILES "${generated}/games" "${generated}/version" "${installer}/run-needs.txt" DESTINATION setup ${in_setup})
install(FILES "${generated}/mined-setup.1" DESTINATION share/man/man1 ${in_setup})
install(SCRIPT "${installer}/packaging/sum_files.cmake" ${in_setup})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_RELEASE_DATE ${RELEASE_DATE})
set(CPACK_PROJECT_CONFIG_FILE "${installer}/packaging/packages.cmake")
set(CPACK_PACKAGE_FILE_NAME "${PROJECT_NAME}-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
include(CPack)
