<chess-save version="2">
    <play phase="playing" work="unsaved" computer="black" level="4" played="2" shown="1"/>
    <side-line shown="2" choices="0 1"/>
    <clocks white="291000" black="300500" increment="2000"/>
    <source path="/home/me/games.pgn" game="3" fingerprint="18000000000000000000"/>
    <pgn>[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "Müller"]
[Black "?"]
[Result "*"]

1. e4 {a &lt; b &amp; c} 1... e5 (1... c5) 2. Nf3 *
</pgn>
</chess-save>
