<?xml version="1.0" encoding="UTF-8"?>
<!-- Players' words for Klondike. Only the search reads them: see docs/help-search.md. -->
<book version="1">
  <include file="../common-words.xml"/>
  <include file="../common-media-words.xml"/>
  <fillers>klondike, solitaire, patience</fillers>

  <synonyms>stock, stockpile, draw pile, talon, deck, pack</synonyms>
  <synonyms>waste, wastepile, discard, talon</synonyms>
  <synonyms>foundation, home, ace pile, suit pile, top pile, goal pile, final pile, up top</synonyms>
  <synonyms>column, tableau, row, lane</synonyms>
  <synonyms>pile, stack, heap</synonyms>
  <synonyms>run, sequence, stack, group, several cards, multiple cards, more than one card, bunch</synonyms>
  <synonyms>space, gap, slot, spot, hole, vacancy, empty, blank, vacant</synonyms>
  <synonyms>put, place, lay, drop, go on, move, stick, transfer, shift</synonyms>
  <synonyms>deal, hand, layout, shuffle</synonyms>
  <synonyms>number, seed, #</synonyms>
  <synonyms>turn, flip, reveal, uncover, expose</synonyms>
  <synonyms>face down, facedown, hidden, covered, upside down, buried</synonyms>
  <synonyms>pass, redeal, recycle, cycle, go through, run through, loop, times through</synonyms>
  <synonyms>ran out, run out, runs out, used up, exhausted, no more, none left, out of</synonyms>
  <synonyms>three, 3, third, triple</synonyms>
  <synonyms>one, 1, single</synonyms>
  <synonyms for="rank">2, two, 4, four, 5, five, 6, six, 7, seven, 8, eight, 9, nine, 10, ten, jack, queen,
    value</synonyms>
  <synonyms for="suit">hearts, spades, diamonds, clubs</synonyms>
  <synonyms>winnable, solvable, beatable, possible, doable, be won, can win, still win, solved, completable,
    solution</synonyms>
  <synonyms>unwinnable, unsolvable, unbeatable, impossible, hopeless, doomed, cannot be won, cant win</synonyms>
  <synonyms for="winnable">unwinnable, unsolvable, unbeatable, impossible, hopeless</synonyms>
  <synonyms>finish, complete, autocomplete, autofinish, autoplay, collect</synonyms>
  <synonyms>vegas, casino, money, dollars, cash, bet, gambling, bankroll, $</synonyms>
  <synonyms>penalty, deduct, cost, subtract, minus, negative, lose points, losing points</synonyms>
  <synonyms>back, backside, reverse side, cardback</synonyms>
  <synonyms>face, front</synonyms>

  <ask topic="main-window">what is this game; what is klondike; overview; what is it called; is this normal solitaire;
    same as Windows solitaire</ask>
  <ask topic="playing">how to play; rules of solitaire; goal of the game; how do I win; what am I supposed to do;
    I am a beginner; tutorial; getting started; which moves are allowed; how are the cards dealt;
    I don't understand this game; order of the cards; how does it work; help; what do I have to do; explain the game;
    how is it played; what is the idea; how many cards are there; 52 cards; how is it set up; what counts as a win;
    I have no clue what I am doing; rules for dummies; teach me; where do the cards go; what can I move;
    how do you beat it; where do I begin</ask>
  <ask topic="table">layout of the piles; what are the different piles; make the cards bigger; cards are too small;
    card size; zoom; what is each area for; names of the piles; I cannot make out the numbers on the cards;
    enlarge the cards; what are the empty outlines; cards do not fit</ask>
  <ask topic="stock">draw a card; get more cards; deal more cards; pile at the top left; the deck is empty;
    the deck ran out; turn the deck over; next card; circle, arrow or X on the empty pile; go through the deck again;
    I cannot play anything so how do I get new cards; flip the next card; where do the extra cards come from;
    face down pile in the corner; reset the deck; put the waste back; been through all the cards; the remaining cards;
    does it reshuffle</ask>
  <ask topic="waste">discard pile; face up cards next to the deck; can only take the top card of the three; drawn cards;
    reach the card underneath; the three fanned cards; can I use the middle card; pile of turned cards;
    play the second card</ask>
  <ask topic="foundations">where do aces go; four empty spaces at the top right; build up by suit; what does home mean;
    move a card back down from the foundation; is ace high or low; what comes after the ace; send a card up;
    I have an ace; what do I do with an ace; what are the top slots for; does a 2 go on an ace; order for the top piles;
    must I move a card up; take a card off the ace pile; does it matter which slot; ascending order;
    where do finished suits go; ace to king</ask>
  <ask topic="columns">what can go on what; red on black; alternate colors; same color or same suit on each other;
    descending order; what goes in an empty column; only a king in an empty space; where do kings go; move a stack;
    move part of a run; split a pile; seven piles; stacking rules; which rank goes on which; face down cards;
    queen on king; which cards can I stack; does the suit matter; I emptied a pile; can any card fill a gap;
    move only some of the cards; take cards from the middle of a pile; black on red; red on red; what goes under a king;
    what do I do with a king; see what is under the cards; how do I uncover the hidden cards; move cards between piles;
    can an ace go on a 2; can a king go on an ace; main playing area; build down</ask>
  <ask topic="refused">why can't I move this card; card will not move; the card jumps back; illegal move;
    cannot put a card there; cannot pick up a card; nothing happens when I click; cannot draw;
    it will not accept my card; two cards will not stack; why is this not allowed; it does not let me drop it;
    clicking the deck does nothing; the cards are frozen; card is blocked; is it a bug</ask>
  <ask topic="messages">no more moves; no moves left; out of moves; I am stuck; game over; did I lose; yellow note;
    when is the game lost; nothing fits; I cannot do anything more; is the game over; how do I know that I have lost;
    it says no move is left; note; going round in circles; how do you lose</ask>
  <ask topic="stock-field">how many cards are left in the deck</ask>
  <ask topic="fields">status bar; numbers at the bottom; fields below the table</ask>
  <ask topic="deal-field">which game number is this; share this deal with a friend;
    what is the long number at the bottom; game id</ask>
  <ask topic="pass-field">what does pass mean; how many passes are left</ask>
  <ask topic="moves-field">move counter; how many moves have I made; what counts as a move; number of moves</ask>
  <ask topic="score-field">where is my score; current points</ask>
  <ask topic="time-field">timer; how long have I been playing; time limit; when does the clock start; see my time;
    am I being timed; how long did that take</ask>
  <ask topic="mouse">how do I move a card; drag and drop; click to move; double click; right click; mouse controls;
    touchpad; move several cards; deselect a card; left handed mouse; how do I pick up a card; dragging hurts my wrist;
    move with one click; tap to move; faster than dragging; how do I put a card down; select a card</ask>
  <ask topic="keyboard">play with the keyboard; play without a mouse; arrow keys; number keys; key to draw;
    black frame around a card; keyboard only; which key moves a card; my mouse is broken; what do D and F and W do</ask>
  <ask topic="screen-reader">I am blind; screen reader; Orca; speech; read the cards aloud; accessibility; play by ear;
    visually impaired; braille</ask>
  <ask topic="strategy">tips; strategy; how to win more often; I keep losing; how to get better; which move is best;
    should I move cards to the foundation right away; which king to choose; what to do first; common mistakes;
    skill or luck; I never win; I am bad at this; what is the trick; best way to play; how do experts play;
    which pile first; is it better to play from the deck or the columns; when to hold a card back; improve my chances;
    should I empty a column</ask>
  <ask topic="resume">save my game; is my progress saved; continue later; autosave; will I lose my game if I quit;
    load a game; resume where I left off; after a crash; will it be here when I return; I have to go;
    the computer rebooted in the middle of a game; I closed the window by accident; do I need to save;
    does it remember my game; finish it tomorrow</ask>
  <ask topic="solver">is every game winnable; what percentage of deals can be won; odds of winning;
    does the computer cheat or peek; what does undecided mean; what does won with help mean; do hints count against me;
    is it rigged; solve it for me; can every deal be solved; how many games are impossible; how does it know;
    what is a normal win rate; it says won with help; are some games unwinnable; how often should I win</ask>
  <ask topic="lacks">spider; freecell; pyramid, tripeaks or yukon; other card games; variants; jokers; two players;
    left handed layout; deck on the right side; peek at the face down cards</ask>

  <ask topic="new-game">start a new game; deal again; new deal; shuffle; reshuffle; play again; different cards;
    give up; restart; another round; does quitting count as a loss; these cards are rubbish; give me other cards;
    bad hand; abandon this one; skip this deal; begin another; redeal everything; mix the cards; F2</ask>
  <ask topic="restart">same deal again; try again; replay this hand; start over with the same cards;
    back to the beginning; reset the game; another crack at that one; do this one over; second attempt; undo everything;
    does restarting hurt my streak; redo the same game; play that deal once more</ask>
  <ask topic="choose-deal">play a specific game number; enter a seed; select a game; play the same deal as a friend;
    go to deal 1234; type in a game id; replay yesterday's deal; numbered games</ask>
  <ask topic="deal-number">how many different deals are there; are the deals random</ask>
  <ask topic="undo">undo; take back a move; I made a mistake; moved the wrong card; does undo cost points;
    how many undos; cancel my last move; put that card back; I did not mean to do that; go back one step;
    reverse my move; clicked past the card I needed; drew too many; changed my mind; fix a mistake</ask>
  <ask topic="redo">go forward again; undo an undo</ask>
  <ask topic="finish">auto complete; finish the game for me; send all the cards home at once; all cards are face up;
    skip the ending; do I have to drag every card up at the end; clear the rest; I have basically won;
    move everything to the top; quick finish; why is Finish gray</ask>
  <ask topic="pause">pause; stop the clock; take a break; unpause; all the cards turned face down; stop for a moment;
    the phone is ringing; be right back; someone is at the door; wait; freeze the time</ask>
  <ask topic="statistics">my stats; high scores; how many games have I won; win rate; my records; history;
    how many have I won so far; how good am I; my overall record; leaderboard; previous scores; track my progress;
    see my wins</ask>
  <ask topic="statistics-list">win percentage; best time; best score; winning streak; fewest moves; total money;
    games played and lost</ask>
  <ask topic="statistics-reset">reset my stats; clear the high scores; delete my records; reset the Vegas balance;
    start my record afresh; erase my losses; zero the counts</ask>
  <ask topic="win-dialog">I won; what happens when I win; bouncing or jumping cards; victory animation; celebration;
    fireworks</ask>
  <ask topic="hint">give me a hint; I am stuck; what do I do next; show me a move; are there any moves; best move;
    help me; cheat; show the solution; yellow outline; I can't find a move; what would the computer do;
    I do not see anything; am I missing a move; point out a move; what now; give me a tip; tell me the answer;
    which card should I play; highlight possible moves</ask>
  <ask topic="verdict">is this game winnable; can I still win; is this deal impossible; have I already lost;
    should I give up; dead end; am I wasting my time on this deal; is there any hope; is it worth going on;
    is there a solution; check if it can be solved; verdict; is it lost already</ask>
  <ask topic="last-winnable">where did I go wrong; which move lost the game; rewind to when I could still win;
    rescue a lost game; find my mistake; back to before I ruined it; at what point did I lose;
    undo until it is solvable</ask>
  <ask topic="solver-watches">warn me when I make a losing move; alert when the game becomes unwinnable;
    check after each move; notify me; tell me as soon as I have lost; answer after every move</ask>
  <ask topic="winnable-only">only winnable games; always solvable; guaranteed win; no impossible deals; easy mode;
    make it easier; I never win; tired of impossible games; stop dealing hopeless hands; fair deals; winning deals;
    make sure that it can be solved; a new game takes long to deal</ask>
  <ask topic="table-popup">right click on the table; context menu; background popup</ask>
  <ask topic="card-popup">right click on a card; context menu</ask>
  <ask topic="send-home">send a card to the foundation quickly; double click; send home</ask>
  <ask topic="pick-up">card turned blue; selected or highlighted card</ask>

  <ask topic="settings">settings; where are the options; customize the game</ask>
  <ask topic="play-page">change the rules; game options; difficulty; game modes; my change did not apply</ask>
  <ask topic="draw-rule">draw one; draw three; turn one card at a time; three cards at a time; how many cards are drawn;
    make it easier; make it harder; difficulty level; too hard; easy mode; hard mode;
    it only lets me use every third card; why does it skip cards; turn 1 card; turn 3 cards; flip one instead of three;
    deal one by one; difference between draw one and draw three; more of a challenge; beginner mode</ask>
  <ask topic="passes-rule">how many times through the deck; unlimited redeals; limit the passes;
    cannot turn the deck over again; the deck will not reset; only once through the pack; infinite passes;
    why only three rounds; more redeals</ask>
  <ask topic="scoring">how is the score calculated; how do I earn points; Vegas rules; play for money;
    why did I lose points; score goes down; negative score; time bonus; penalty; turn scoring off;
    highest possible score; cumulative; why do I start with -52; I lost 100 points suddenly; what is a good score;
    what is each move worth; get more points; what is the dollar amount; I owe money; standard or Vegas; hide the score;
    points for speed; why is my score zero; is it real money</ask>
  <ask topic="clock-rule">turn the timer off; hide the clock; untimed; timed game; relaxed play with no time pressure;
    I do not like being timed; the clock stresses me; play without a timer; show the timer</ask>
  <ask topic="autoflip">turn cards over automatically; face down card does not turn; flip the cards myself; manually;
    I have to click to reveal each card; stop the cards turning by themselves</ask>
  <ask topic="auto-finish">auto complete; finish automatically; the game finished by itself; stop it ending on its own;
    cards fly up at the end</ask>
  <ask topic="faces-page">change the card faces; different deck; card design; card style; cards are hard to read;
    card theme; nicer looking cards; other pictures on the kings and queens; easier to read deck</ask>
  <ask topic="backs-page">change the card back; card design; deck color; pattern on the back; deck picture;
    the blue pattern is boring; red cards instead of blue; other side of the cards; choose another back;
    how the face down cards look</ask>
  <ask topic="back-bitmap">my own photo on the cards; custom card back; own bitmap</ask>
  <ask topic="set-making">make my own cards; custom deck</ask>
  <ask topic="look-page">change the appearance; graphics options</ask>
  <ask topic="animation">turn animations off; cards move too slowly; animation speed; instant moves;
    stop the bouncing or jumping cards at the end; speed the cards up; it makes me dizzy; skip the victory show; choppy movement</ask>
  <ask topic="dropping">drag a file or picture onto the window</ask>
  <ask topic="best-move">double click; move a card automatically to a column; quick move;
    let the game choose where a card goes; one click moves; smart move</ask>
  <ask topic="auto-home">send cards to the foundation automatically; auto move; aces go up by themselves;
    stop cards moving on their own; why did a card move by itself; automatically move cards to the top; auto collect;
    safe cards</ask>
  <ask topic="large-index">I cannot make out the numbers; bigger numbers and letters; easier to read cards;
    poor eyesight; cards for an elderly player; the symbols are too small; accessibility</ask>
  <ask topic="four-colors">the suits look alike; cannot tell hearts from diamonds; spades and clubs look the same;
    why are some cards blue or orange; different color for each suit; colorblind</ask>
</book>
