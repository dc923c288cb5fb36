add_layer(chess_core FOLDERS rules engine formats records cli USES desk)
add_game(chess os2chess)
