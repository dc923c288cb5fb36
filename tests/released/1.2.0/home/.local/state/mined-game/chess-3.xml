<?xml version="1.0"?>
<chess-save version="1" id="3342208698455227546" moved="1798904178385" summary="White - Black, 2 moves">
    <play computer="none" shown="3" unsaved="yes" archive-id="1798904177096-a294"/>
    <pgn>[Event "Casual game"]
[Site "?"]
[Date "2027.01.02"]
[Round "?"]
[White "?"]
[Black "?"]
[Result "*"]

1. d4 d5 2. c4 *
</pgn>
</chess-save>
