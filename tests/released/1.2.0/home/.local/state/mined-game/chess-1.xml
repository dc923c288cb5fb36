<?xml version="1.0"?>
<chess-save version="1" id="13478758540962685738" moved="1798904211647" summary="White - Black, 3 moves, in games.pgn">
    <play computer="none" shown="4" unsaved="yes" taken-back="yes" archive-id="1798904210809-4ba5"/>
    <clocks white="5404766" black="5403326" increment="2000"/>
    <source path="@HOME@/games.pgn" game="3" fingerprint="1996853222853430681"/>
    <pgn>[Event "Casual game"]
[Site "?"]
[Date "2027.01.02"]
[Round "?"]
[White "?"]
[Black "?"]
[Result "*"]

1. e4 c5 2. Nf3 d6 3. d4 *
</pgn>
</chess-save>
