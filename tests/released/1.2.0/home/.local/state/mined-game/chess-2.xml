<?xml version="1.0"?>
<chess-save version="1" id="12224532766297504921" moved="1798904174827" summary="White - Black, 2 moves">
    <play computer="none" shown="2" unsaved="yes" archive-id="1798904172159-59be"/>
    <side-line shown="4" choices="0 0 1 0"/>
    <pgn>[Event "Casual game"]
[Site "?"]
[Date "2027.01.02"]
[Round "?"]
[White "?"]
[Black "?"]
[Result "*"]

1. e4 e5 2. Nf3 {Attacks e5 &lt;at once&gt; &amp; more} (2. Bc4 Nf6 {A quiet line}) *
</pgn>
</chess-save>
