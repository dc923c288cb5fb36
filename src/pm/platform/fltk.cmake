# Gives the target fltk_library, from whichever FLTK 1.3 or 1.4 is installed. Every build of FLTK has an fltk-config,
# and it knows what a static library needs beside it.

find_program(fltk_config fltk-config NO_CACHE REQUIRED)
foreach(question IN ITEMS version cxxflags ldflags libs)
    execute_process(COMMAND "${fltk_config}" --${question} OUTPUT_VARIABLE answer COMMAND_ERROR_IS_FATAL ANY)
    separate_arguments(fltk_${question} UNIX_COMMAND "${answer}")
endforeach()
if(NOT fltk_version MATCHES "^1\\.[34]\\.")
    message(FATAL_ERROR "The games need FLTK 1.3 or 1.4, but ${fltk_config} is of ${fltk_version}")
endif()
message(STATUS "Found FLTK ${fltk_version}: ${fltk_config}")

list(FILTER fltk_cxxflags INCLUDE REGEX "^-I")
list(TRANSFORM fltk_cxxflags REPLACE "^-I" "" OUTPUT_VARIABLE fltk_folders)
add_library(fltk_library INTERFACE)
target_include_directories(fltk_library SYSTEM INTERFACE ${fltk_folders})

# From its archive, FLTK 1.3 gives only the parts that we use, which saves a tenth of a game's memory and start.
# The X extensions go by their sonames, since FLTK's package does not bring their development packages.
if(fltk_version VERSION_LESS 1.4)
    set(fltk_archive ${fltk_libs} -l:libXft.so.2 -l:libXrender.so.1 -l:libXcursor.so.1 -l:libXfixes.so.3
        -l:libXinerama.so.1 -l:libXext.so.6 Fontconfig::Fontconfig X11::X11 ${CMAKE_DL_LIBS})
    try_compile(fltk_archive_links
        SOURCE_FROM_CONTENT window.cpp "#include <FL/Fl_Window.H>\nint main() { Fl_Window(1, 1).show(); }\n"
        COMPILE_DEFINITIONS ${fltk_cxxflags} LINK_LIBRARIES ${fltk_archive} NO_CACHE)
endif()
if(fltk_archive_links)
    target_link_libraries(fltk_library INTERFACE ${fltk_archive})
else()
    target_link_libraries(fltk_library INTERFACE ${fltk_ldflags})
endif()
target_link_options(fltk_library INTERFACE LINKER:--export-dynamic-symbol=fl_disable_wayland)
# Headers from a package keep their old dates, so only a changed command makes Ninja notice another FLTK.
target_compile_definitions(fltk_library INTERFACE BUILT_WITH_FLTK=${fltk_version})
