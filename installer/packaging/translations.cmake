# Builds each language of po/ into share/mined-game/locale/LANGUAGE, where the programs look for it.

file(GLOB LANGUAGES RELATIVE "${PROJECT_SOURCE_DIR}/po" CONFIGURE_DEPENDS po/*.po)
list(TRANSFORM LANGUAGES REPLACE "\\.po$" "")
file(GLOB_RECURSE BOOK_SOURCES CONFIGURE_DEPENDS help/*.xml help/*.its)

# add_language(LANGUAGE CATALOGUE [CATALOGUE_OF_THE_BOOKS]): the target language_LANGUAGE.
function(add_language language catalogue)
    set(folder "${PROJECT_BINARY_DIR}/share/mined-game/locale/${language}")
    set(outputs "${folder}/LC_MESSAGES/mined-game.mo")
    add_custom_command(OUTPUT "${outputs}" DEPENDS "${catalogue}" VERBATIM
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}/LC_MESSAGES"
        COMMAND msgfmt --output-file "${outputs}" "${catalogue}")
    if(ARGN)
        set(merge "${PROJECT_SOURCE_DIR}/help/po/merge.sh")
        list(APPEND outputs "${folder}/help/common.xml")
        add_custom_command(OUTPUT "${folder}/help/common.xml" DEPENDS ${ARGN} ${BOOK_SOURCES} "${merge}" VERBATIM
            COMMAND bash "${merge}" ${ARGN} "${folder}/help")
    endif()
    set(names "${PROJECT_SOURCE_DIR}/po/names.txt")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${names}")
    file(STRINGS "${names}" name REGEX "^${language} " ENCODING UTF-8)
    string(REPLACE "${language} " "" name "${name}")
    if(NOT name)
        set(name "${language}")
    endif()
    file(CONFIGURE OUTPUT "${folder}/name.txt" CONTENT "${name}\n")
    add_custom_target(language_${language} ALL DEPENDS ${outputs})
endfunction()

foreach(language IN LISTS LANGUAGES)
    file(GLOB books CONFIGURE_DEPENDS "help/po/${language}.po")
    add_language(${language} "${PROJECT_SOURCE_DIR}/po/${language}.po" ${books})
    if(books)
        list(APPEND BOOK_LANGUAGES ${language})
    endif()
    set(folder "share/mined-game/locale/${language}")
    install(DIRECTORY "${PROJECT_BINARY_DIR}/${folder}/LC_MESSAGES" DESTINATION "${folder}" COMPONENT games)
    install(FILES "${PROJECT_BINARY_DIR}/${folder}/name.txt" DESTINATION "${folder}" COMPONENT games)
endforeach()

# msgfmt takes a folder of catalogues only with a list of them in it.
list(JOIN LANGUAGES " " linguas)
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/po/LINGUAS" CONTENT "${linguas}\n")
foreach(language IN LISTS LANGUAGES)
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/po/${language}.po" "${PROJECT_BINARY_DIR}/po/${language}.po" SYMBOLIC)
endforeach()

# add_translated_entry(TEMPLATE OUTPUT): a desktop entry, or AppStream or MIME data, with its texts in every language.
function(add_translated_entry template output)
    set(kind --xml)
    if(template MATCHES "\\.desktop$")
        set(kind --desktop)
    endif()
    set(write "${CMAKE_COMMAND}" -E env --unset=LINGUAS "GETTEXTDATADIRS=${PROJECT_SOURCE_DIR}/po"
        msgfmt ${kind} --template "${template}" -d "${PROJECT_BINARY_DIR}/po" --output-file "${output}")
    if(NOT LANGUAGES)
        set(write "${CMAKE_COMMAND}" -E copy "${template}" "${output}")
    endif()
    file(GLOB catalogues po/*.po po/its/*)
    get_filename_component(folder "${output}" DIRECTORY)
    add_custom_command(OUTPUT "${output}" DEPENDS "${template}" "${PROJECT_BINARY_DIR}/po/LINGUAS" ${catalogues} VERBATIM
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
        COMMAND ${write})
endfunction()
