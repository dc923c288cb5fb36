<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <footnote id="pgn" title="PGN">
    Portable Game Notation, the text format in which chess programs save and exchange whole games.
  </footnote>
  <footnote id="fen" title="FEN">
    Forsyth-Edwards Notation, a whole position as one line of text. The <link to="setup-fen">FEN field</link>
    explains its parts.
  </footnote>
  <footnote id="uci" title="UCI">
    Universal Chess Interface, the standard way for a chess program to ask an engine, such as Stockfish, for its
    move.
  </footnote>
  <footnote id="file" title="File (column)">
    A column of the board. The files are lettered a to h from White's left.
  </footnote>
  <footnote id="rank" title="Rank (row)">
    A row of the board. The ranks are numbered 1 to 8 from White's side.
  </footnote>
  <footnote id="half-move" title="Half-move">
    One player's move. White's move and Black's answer are two half-moves, and share one move number.
  </footnote>
</book>
