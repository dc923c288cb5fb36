# CPack reads this once for each kind of package.

if(CPACK_GENERATOR STREQUAL "DEB")
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION games)
    # Debian requires an address. This is the one in the project's commits, and it takes no mail.
    if(NOT CPACK_DEBIAN_PACKAGE_MAINTAINER)
        set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The Mined project <maintainers@users.noreply.mined.example>")
    endif()
    set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Minesweeper, Klondike and Chess in the style of OS/2")
    set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
        "Small native games that look and behave like OS/2 Presentation Manager.\nIn each of them, F1 explains whatever you point at.")
    # dpkg-shlibdeps finds the linked libraries. It cannot see the fonts, or the driver that libcanberra loads.
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-liberation | fonts-liberation2")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libcanberra-pulse)
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cups-client, stockfish, fonts-noto-cjk | fonts-wqy-microhei")
    set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/debian_layout.cmake")
else()
    # Each project is four items: the build folder, a name, a component and a place in the package.
    list(GET CPACK_INSTALL_CMAKE_PROJECTS 0 build_folder)
    foreach(component IN ITEMS libraries setup)
        list(APPEND CPACK_INSTALL_CMAKE_PROJECTS "${build_folder}" "${CPACK_PACKAGE_NAME}" ${component} /)
    endforeach()
endif()
