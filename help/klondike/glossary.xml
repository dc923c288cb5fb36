<?xml version="1.0" encoding="UTF-8"?>
<!-- The glossary also lists the footnotes of the other files. -->
<book version="1">
  <topic id="glossary" title="Glossary">
    <index term="glossary"/>
    <p>These are the words that card players and this help use.</p>
    <glossary/>
  </topic>

  <footnote id="button-1" title="Button 1">
    The left mouse button, or the right one if your mouse is set up for the left hand.
  </footnote>
  <footnote id="button-2" title="Button 2">
    The right mouse button, or the left one if your mouse is set up for the left hand.
  </footnote>
  <footnote id="build" title="Build">
    To stack cards in order. You build down in alternating colors in the <link to="columns">columns</link>, and up in
    one suit on the foundations.
  </footnote>
  <footnote id="court-card" title="Court card">
    A jack, a queen or a king, also called a face card or a picture card.
  </footnote>
  <footnote id="deal" title="Deal">
    The way the cards are laid out at the start of a game. Each deal has <link to="choose-deal">a number</link>.
  </footnote>
  <footnote id="draw" title="Draw">
    To turn <link to="draw-rule">one or three cards</link> from the stock onto the waste.
  </footnote>
  <footnote id="foundation" title="Foundation">
    One of the <link to="foundations">four piles at the top right</link>, where you stack each suit from ace to
    king.
  </footnote>
  <footnote id="home" title="Home">
    Another name for the <link to="foundations">foundations</link>. To send a card home is to move it there.
  </footnote>
  <footnote id="index" title="Corner index">
    The rank and the suit in a card's corner. It can be <link to="large-index">made larger</link>.
  </footnote>
  <footnote id="pass" title="Pass">
    One trip through the stock. Turning the waste over for <link to="passes-rule">another</link> is also called a
    redeal.
  </footnote>
  <footnote id="rank" title="Rank of a card">
    The place of a card in its suit. From low to high: ace, 2 to 10, jack, queen, king, shown as A, J, Q and K.
  </footnote>
  <footnote id="safe-card" title="Safe card">
    A card that you no longer need in the columns, so it can <link to="auto-home">go to its foundation at once</link>.
  </footnote>
  <footnote id="suit" title="Suit">
    Hearts and diamonds are the red suits; spades and clubs are the black ones.
  </footnote>
  <footnote id="tableau" title="Tableau">
    The seven <link to="columns">columns</link> together.
  </footnote>
  <footnote id="talon" title="Talon">
    Another name for the <link to="stock">stock</link> or, in some books, the waste.
  </footnote>
  <footnote id="vegas" title="Vegas">
    A way of <link to="scoring">scoring</link> in play money: you buy the deck, and are paid for each card on a
    foundation.
  </footnote>
  <footnote id="winnable" title="Winnable">
    A game is winnable if there is a way to win it. The <link to="solver">solver</link> can usually tell.
  </footnote>
</book>
