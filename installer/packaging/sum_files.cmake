# Runs last when the component "setup" is installed: writes the sums that install.sh checks.

get_filename_component(root "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}" ABSOLUTE)
execute_process(
    COMMAND sh -ec "find install.sh bin $(ls -d lib/mined-game 2>/dev/null) share setup -type f ! -name SHA256SUMS -exec sha256sum {} +; echo '# end'"
    WORKING_DIRECTORY "${root}"
    OUTPUT_FILE "${root}/setup/SHA256SUMS"
    COMMAND_ERROR_IS_FATAL ANY)
