<chess-save version="1">
    <play computer="black" shown="2" unsaved="yes" ending="resignation"/>
    <clocks white="291000" black="300500" increment="2000"/>
    <source path="/home/me/games.pgn" game="3" fingerprint="18000000000000000000"/>
    <pgn>[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "Müller"]
[Black "?"]
[Result "1-0"]

1. e4 {a &lt; b &amp; c} 1... e5 2. Nf3 1-0
</pgn>
</chess-save>
