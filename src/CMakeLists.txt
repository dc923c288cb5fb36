find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(tinyxml2 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(X11 REQUIRED)
find_package(Fontconfig REQUIRED)
find_library(FLTK_LIBRARY fltk REQUIRED)
find_library(FRIBIDI_LIBRARY fribidi REQUIRED)
find_library(FLTK_IMAGES_LIBRARY fltk_images REQUIRED)

add_layer(base FOLDERS base USES fmt::fmt tinyxml2::tinyxml2 Threads::Threads)
set_source_files_properties(base/version.cpp PROPERTIES COMPILE_DEFINITIONS VERSION="${PROJECT_VERSION}")
add_layer(desk FOLDERS desk EXCEPT desk/media USES base)
add_layer(pm FOLDERS pm EXCEPT pm/media USES desk ${FLTK_IMAGES_LIBRARY} ${FLTK_LIBRARY} X11::X11 Fontconfig::Fontconfig
    ${FRIBIDI_LIBRARY})

# Pictures, sets and sounds are layers of their own, because Mined needs none and starts faster without.
if(NOT GAMES STREQUAL "mined")
    find_package(PNG REQUIRED)
    find_package(JPEG REQUIRED)
    find_library(CANBERRA_LIBRARY canberra REQUIRED)
    find_library(SNDFILE_LIBRARY sndfile REQUIRED)
    add_layer(desk_media FOLDERS desk/media USES desk PNG::PNG JPEG::JPEG ${CANBERRA_LIBRARY} ${SNDFILE_LIBRARY})
    add_layer(pm_media FOLDERS pm/media USES pm desk_media)
endif()

foreach(game IN LISTS CHOSEN_GAMES)
    add_subdirectory(${game})
endforeach()
