<?xml version="1.0"?>
<chess-save version="1" id="756806065608314643">
    <play computer="none" shown="4" unsaved="yes"/>
    <clocks white="5404722" black="5403024" increment="2000"/>
    <source path="@HOME@/games.pgn" game="3" fingerprint="17759502928012853513"/>
    <pgn>[Event "Casual game"]
[Site "?"]
[Date "2026.12.25"]
[Round "?"]
[White "?"]
[Black "?"]
[Result "*"]

1. e4 c5 2. Nf3 d6 3. d4 *
</pgn>
</chess-save>
