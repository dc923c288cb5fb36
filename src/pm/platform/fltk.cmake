# Gives the target fltk_library, from whichever FLTK 1.3 or 1.4 is installed. Every build of FLTK has an fltk-config,
# and it knows what a static library needs beside it.

find_program(fltk_config fltk-config NO_CACHE REQUIRED)
foreach(question IN ITEMS version cxxflags ldflags)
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
target_link_libraries(fltk_library INTERFACE ${fltk_ldflags})
if(fltk_version VERSION_GREATER_EQUAL 1.4)
    target_link_options(fltk_library INTERFACE LINKER:--export-dynamic-symbol=fl_disable_wayland)
endif()
# Headers from a package keep their old dates, so only a changed command makes Ninja notice another FLTK.
target_compile_definitions(fltk_library INTERFACE BUILT_WITH_FLTK=${fltk_version})
