find_library(NETTLE_LIBRARY nettle REQUIRED)

add_layer(mined_core FOLDERS rules solver formats records play cli USES desk nlohmann_json::nlohmann_json ${NETTLE_LIBRARY})
add_game(mined mined)
