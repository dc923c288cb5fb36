# The two modules for screen readers, and the target reader_modules. A program finds them at ../lib/mined-game.

find_package(PkgConfig REQUIRED)
pkg_check_modules(DBUS REQUIRED IMPORTED_TARGET dbus-1)
pkg_check_modules(ATK REQUIRED IMPORTED_TARGET atk atk-bridge-2.0)
add_custom_target(reader_modules)

function(add_reader_module name library)
    list(TRANSFORM ARGN PREPEND "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/" OUTPUT_VARIABLE sources)
    add_library(${name} MODULE ${sources})
    set_target_properties(${name} PROPERTIES PREFIX "" OUTPUT_NAME "${name}-${PROJECT_VERSION}"
        LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/mined-game" CXX_VISIBILITY_PRESET hidden)
    target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/src")
    target_compile_definitions(${name} PRIVATE VERSION="${PROJECT_VERSION}")
    target_compile_options(${name} PRIVATE ${WINDOW_OPTIONS})
    target_link_libraries(${name} PRIVATE ${library})
    add_dependencies(reader_modules ${name})
endfunction()

add_reader_module(a11y-switch PkgConfig::DBUS switch.cpp)
add_reader_module(atk-bridge PkgConfig::ATK bridge.cpp interfaces.cpp node.cpp text.cpp)
