<?xml version="1.0" encoding="UTF-8"?>
<!-- Players' words for Chess. Only the search reads them: see docs/help-search.md. -->
<book version="1">
  <include file="../common-words.xml"/>
  <include file="../common-media-words.xml"/>
  <fillers>chess</fillers>

  <synonyms>piece, figure, chessman, chessmen, men, figurine</synonyms>
  <synonyms>knight, horse, horsey, horsie, pony</synonyms>
  <synonyms for="rook">tower, castle, turret</synonyms>
  <synonyms>pawn, soldier, peon, prawn</synonyms>
  <synonyms for="bishop">pointy, priest, elephant</synonyms>
  <synonyms>square, tile, cell, space, box</synonyms>
  <synonyms>board, chessboard</synonyms>
  <synonyms>capture, take, took, taken, kill, eat, ate, eaten, knock out, knock off, grab, destroy</synonyms>
  <synonyms>attack, threaten, threat, danger</synonyms>
  <synonyms>jump, leap, hop, skip</synonyms>
  <synonyms>backward, backwards, retreat</synonyms>
  <synonyms>forward, ahead, straight, in front</synonyms>
  <synonyms>diagonal, diagonally, slant</synonyms>
  <synonyms>two, 2, double</synonyms>
  <synonyms>checkmate, mate, check mate</synonyms>
  <synonyms>stalemate, stale mate</synonyms>
  <synonyms>draw, drawn, tie, tied, drew, remis, truce</synonyms>
  <synonyms>offer, propose, request, ask for, agree</synonyms>
  <synonyms>resign, give up, surrender, forfeit, concede, abandon, throw in the towel</synonyms>
  <synonyms>promote, promotion, upgrade, transform, become, turn into, underpromotion</synonyms>
  <synonyms>far rank, last rank, last row, other side, other end, far side, far end, end of the board, eighth rank,
    8th rank, opposite side, opposite end</synonyms>
  <synonyms>en passant, enpassant, in passing, passant, ep</synonyms>
  <synonyms>swap, exchange, trade, switch places</synonyms>
  <synonyms>opponent, enemy, computer, rival</synonyms>
  <synonyms for="engine">computer, ai, bot</synonyms>
  <synonyms>against, versus, vs</synonyms>
  <synonyms>strong, stronger, strongest, strength, smart, smarter, powerful, clever</synonyms>
  <synonyms>weak, weaker, dumb, dumber, stupid</synonyms>
  <synonyms>rating, elo, rated</synonyms>
  <synonyms>worth, value, valuable, points</synonyms>
  <synonyms>flip, rotate, turn around, turn round, upside down, invert, spin, orientation</synonyms>
  <synonyms>2d, flat, top down, from above, overhead, two dimensional, birds eye</synonyms>
  <synonyms>3d, perspective, three dimensional, camera, angle, tilt</synonyms>
  <synonyms>time control, blitz, bullet, rapid, increment, time limit, timed, fischer</synonyms>
  <synonyms>game record, move list, list of moves, move history, score sheet, scoresheet, history, log,
    transcript</synonyms>
  <synonyms>comment, note, annotation, annotate, remark</synonyms>
  <synonyms>variation, side line, sideline</synonyms>
  <synonyms>protect, guard, defend</synonyms>
  <synonyms>notation, algebraic, san</synonyms>
  <synonyms>mark, highlight, lit, glow, indicator</synonyms>
  <synonyms>dot, circle</synonyms>
  <synonyms>set up, setup, arrange, arrangement</synonyms>
  <synonyms>lichess, chess com, chessbase, website, scid</synonyms>
  <synonyms>review, go over, go through, step through, replay, look back, browse, rewatch</synonyms>
  <synonyms for="black">dark pieces, dark side</synonyms>
  <synonyms for="white">light pieces</synonyms>
  <synonyms>move, step, travel, walk</synonyms>
  <synonyms>first, begin, opening</synonyms>

  <ask topic="general">what is this program; overview; what can it do</ask>
  <ask topic="playing">how do I move a piece; drag and drop; click to move; mouse controls; make a move;
    deselect a piece; how to play; how do I start; controls; help; how do I take my turn; how do I pick up a piece;
    how do I take a piece with the mouse; I picked up the wrong piece; touch move; tap to move; how do I use this;
    start playing</ask>
  <ask topic="keyboard">play with the keyboard; type a move; enter moves as text; play without a mouse; arrow keys</ask>
  <ask topic="screen-reader">I am blind; screen reader; Orca; speech; read the moves aloud; accessibility; play by ear;
    visually impaired; braille</ask>
  <ask topic="board">coordinates; letters and numbers around the board; names of the squares;
    cannot click the square behind a piece; what attacks this piece; is my piece in danger;
    is this piece defended or protected; where can this piece go</ask>
  <ask topic="marks">dots on the board; colored squares; highlighted squares; yellow, green or blue squares;
    king is red; show legal moves; where can this piece go; possible moves; what was the last move;
    what did the computer just play; turn highlights off; stop showing me where I can go; green corners;
    what do the colors on the squares mean; why is a square glowing; blue frames; I missed the opponent's move;
    show where I can move; move indicators</ask>
  <ask topic="table">drag a file onto the window</ask>
  <ask topic="game-record">list of moves; move history; panel at the side; hide the move list; see previous moves;
    hide the panel on the right; what moves have been played; the column of text; sidebar; how many moves so far</ask>
  <ask topic="notes">comments; add a note to a move; annotations; variations; side lines</ask>
  <ask topic="player-strip">captured pieces; which pieces have been taken; player names; material count; who is ahead;
    who is winning; lost pieces; small pieces under the names; what have I lost; score; graveyard;
    how many pieces did I take</ask>
  <ask topic="status-line">whose turn is it; message at the bottom; status bar; yellow line; is it my move;
    who is to move; text under the board; whose move</ask>
  <ask topic="popups">right click; context menu</ask>
  <ask topic="promotion-dialog">choose the piece to promote to; knight instead of a queen</ask>
  <ask topic="refused">why can't I move; illegal move; the piece jumps back; it will not let me move this piece;
    cannot capture; nothing happens when I click; piece is stuck; my king cannot move; cannot move anything;
    the computer does not move; my horse will not go there; why is this not allowed; it does not accept my move;
    the board is frozen; I cannot take that piece; why can only some pieces move; piece is blocked; is it a bug;
    why can't my king take it; why did my piece go back</ask>

  <ask topic="rules">how to play chess; rules; how do the pieces move; I am a beginner; learn chess; tutorial;
    goal of the game; who moves first; does white start; names of the pieces; piece values;
    how many points is a piece worth; starting position; how is the board set up; where do the pieces go at the start;
    how to capture; must I capture; can I skip or pass my turn; how does it work; explain the game; I have never played;
    what is the idea; teach me; rules for dummies; for a 6 year old; what does each piece do;
    is a rook better than a bishop; is a knight or a bishop worth more; which side does the queen start on;
    which square does the king begin on; can I move twice; can I take my own piece; can pieces pass through each other;
    how many pieces are there; how many squares; what are ranks and files; which piece is most important;
    can pieces move backward</ask>
  <ask topic="king">how does the king move; can the king capture; can kings stand next to each other;
    piece with a cross; the tall one; how far can the king go; can the king attack; can the king move into check</ask>
  <ask topic="queen">how does the queen move; strongest piece; piece with a crown; can the queen jump;
    what can the queen do; best piece; can the queen move like a knight; how far can she go</ask>
  <ask topic="rook">how does the rook move; castle piece; corner piece; moves in straight lines;
    horizontal, vertical or sideways; what does the tower do; how does the rock move; can a rook go diagonally;
    can a rook jump</ask>
  <ask topic="bishop">how does the bishop move; piece that moves diagonally; pointy hat;
    can a bishop jump or go backward; what does the bishop do; the one with a slit; why does it stay on one color</ask>
  <ask topic="knight">how does the knight move; L shape; which piece can jump over others; what does the horse do;
    how does the night move; the one that moves strangely; does it capture what it jumps</ask>
  <ask topic="pawn">how does a pawn move; how do pawns capture; two squares on the first move; can a pawn go backward;
    pawn is blocked; small pieces in the front row; capture forward or diagonally; what can the little ones do;
    pawn is face to face with another; why can't my pawn take the piece in front; one or two steps;
    can pawns move sideways; can a pawn attack the king</ask>
  <ask topic="castling">how to castle; why can't I castle; swap king and rook; king and rook move together; kingside;
    queenside; long or short castle; castle out of or through check; king moved two squares; O-O; 0-0; special moves;
    the opponent moved two pieces in one turn; king and rook changed places; put the king in the corner safely;
    can I castle after being checked; castle after the rook has moved; rochade; when is castling allowed;
    king jumps over the rook</ask>
  <ask topic="en-passant">my pawn disappeared; pawn captured a pawn beside it; strange pawn capture;
    pawn taken on an empty square; special moves; the computer cheated with a pawn;
    his pawn took mine without landing on it; pawn captured sideways; it moved diagonally to an empty square;
    French move; pawn went past mine</ask>
  <ask topic="promotion">pawn reaches the other side; get my queen back; second queen; two queens; pawn becomes a queen;
    get a piece back; get a pawn all the way across; what happens at the top of the board; pawn on the back row;
    exchange a pawn for a queen; revive a captured piece; can a pawn become a king; where did the new queen come from;
    queening; crown a pawn</ask>
  <ask topic="checkmate">what is check; what is checkmate; how do I win; get out of check; king is attacked;
    why did I lose; how does the game end; can I capture the king; king is red; king is trapped; game over;
    it says I am in check; why can't I take his king; the game just ended; difference between check and checkmate;
    do I have to say check; block a check; how do I kill the king; who won; my king has nowhere to go;
    finish the opponent off</ask>
  <ask topic="draws">stalemate; why is it a draw; the game ended in a draw; threefold repetition;
    same moves three times; 50 move rule; only kings are left; not enough pieces; no legal moves; perpetual check;
    I was winning but it is a draw; he has only a king left and it says draw; neither of us can win; nobody won;
    the king cannot move but is not in check; why did I not win; avoid stalemate; moving back and forth;
    king against king; can the game go on forever; what does 1/2 mean; dead position</ask>
  <ask topic="notation">how to read moves; what does Nf3 mean; letters and numbers in the move list; what does x mean;
    + sign; # sign; symbols; abbreviations; why N for knight; O-O; 1-0; exclamation and question marks; what is e4;
    what is Bxe5+; what do Qh5 or Nc3 or Rd1 mean; the codes for moves; write the moves down;
    what do K Q R B N stand for; plus sign; hash sign; equals sign</ask>
  <ask topic="advice">tips; strategy; how to get better; good opening; best first move; how should I start;
    I keep losing; how to beat the computer; endgame; opening principles; avoid blunders; I am bad at this;
    what is the trick; best way to play; how to open; which piece should I move first; how do I stop losing pieces;
    control the center; how to checkmate with a queen; what is the plan; protect my king; middlegame; I never win;
    Sicilian or Italian or Queen's Gambit; scholar's mate</ask>
  <ask topic="tactics">tactics; fork; pin; skewer; discovered attack; double attack; traps; how to win pieces;
    back rank mate; hanging piece</ask>
  <ask topic="lacks">play online; play a friend over the internet; variants; chess960; Fischer random; checkers;
    puzzles; my rating; premove; chat</ask>

  <ask topic="new-game">start a new game; restart; play again; rematch; reset the board; another game; begin another;
    put the pieces back; clear the board and start fresh; go again; F2</ask>
  <ask topic="leave-dialog">started a new game by accident; get my old game back; my game is gone</ask>
  <ask topic="setup-dialog">set up a position; board editor; custom position; place the pieces myself; edit the board;
    add or remove pieces; handicap; enter a puzzle or problem; practice an endgame; start from a position in a book;
    play without my queen; give odds; recreate a position; put pieces wherever I like; take a piece off the board;
    sandbox; continue a game from a real board</ask>
  <ask topic="setup-fen">what is FEN; enter a FEN string</ask>
  <ask topic="draw">offer a draw; call it a tie; the computer declines my draw; agree to split the point;
    can we call it even; ask the computer for a draw; claim a draw</ask>
  <ask topic="resign">resign; give up; end this game; admit defeat; I have had enough of this game; I have lost anyway;
    quit this match; knock over my king</ask>
  <ask topic="open">load a game; open a PGN file; import a game from a website; load a saved game; famous games;
    downloaded games; look at a grandmaster game; study a master game; somebody sent me a game;
    continue a game that I saved; read a file</ask>
  <ask topic="games-dialog">file with several games; database</ask>
  <ask topic="save">save my game; export as PGN; save to a file; is my game saved automatically; continue later;
    keep this for later; store the game on disk; download my game; keep a copy; do I need to save</ask>
  <ask topic="print">print the game; print the moves; print a diagram of the board; save the board as a picture;
    screenshot</ask>
  <ask topic="exit">continue later; will I lose my game if I quit; resume where I left off; is my game kept;
    I have to go; the computer rebooted in the middle of a game; will it be here when I return;
    I closed the window by accident; finish it tomorrow; adjourn</ask>
  <ask topic="clipboard">copy the moves; paste a game; copy or paste a FEN; share a game with a friend;
    export to a website; import from a website; email this game to my coach; get the moves as text;
    analyze it on a website; copy the position</ask>
  <ask topic="take-back">undo; take back a move; I made a mistake; moved the wrong piece; redo; cancel my last move;
    that was a bad move; I did not mean to do that; go back one step; let me try another move; I hung my queen;
    changed my mind; my hand slipped; reverse my move; change my move</ask>
  <ask topic="hint">give me a hint; best move; what should I play; I am stuck; help me; suggest a move;
    what do I do next; cheat; no idea what to do here; what would the computer do; what now; give me a tip;
    show me a good move; tell me the answer; which piece should I move</ask>
  <ask topic="move-now">the computer is too slow; thinks too long; force the computer to move; hurry up;
    the computer does not move; tired of waiting; it has been thinking for a minute; why is it taking so long;
    make it play immediately; interrupt the thinking; the opponent is frozen; speed the computer up</ask>
  <ask topic="step">review the game; replay the moves; go to the first move; previous position; forward and back;
    arrow buttons; see how the game went from the beginning; watch the game again; look at earlier moves;
    jump to the end; go back to the current position; scroll through the moves</ask>
  <ask topic="views">flat board; switch to 2D; turn 3D off; change the view; pieces hide each other;
    hard to see the pieces; camera angle; make the board bigger; board size; normal diagram look;
    cannot see the pawn behind the queen; view from the top; the board is slanted; simple board as in a newspaper;
    zoom in on the board; realistic board; the pieces overlap</ask>
  <ask topic="flip">flip the board; turn the board around; black at the bottom; see it from the other side;
    board is upside down; white should be at the top; my pieces are at the far end; look from Black's point of view;
    wrong way round; switch the perspective; reverse the board</ask>
  <ask topic="players">two players; play against a friend; human against human; play as black; play as white;
    choose my color; change sides; play against the computer; local multiplayer; hot seat; pass and play;
    turn the computer off; let the computer start; play both sides; computer against itself; single player;
    me and my wife on one laptop; I do not want to go first; let me play the dark pieces;
    two people on the same computer; no computer opponent; pvp; 1v1; swap colors; why am I always White;
    control both colors; go second; play alone; random color</ask>
  <ask topic="levels">change the difficulty; the computer is too strong; too hard; too easy; make it easier;
    make it harder; weaker opponent; stronger opponent; what rating is the computer; I cannot beat it; easy mode;
    thinking time; search depth; I get crushed every time; the computer always wins; opponent for a child; dumb it down;
    more of a challenge; how good is the computer; lower the strength; it plays badly; grandmaster level; beginner mode;
    what do the levels mean</ask>
  <ask topic="engine">use Stockfish; another engine; install an engine; Leela, lc0, Komodo, Crafty or GNU Chess;
    which engine is this; Stockfish is greyed; what program am I playing against; plug in a different AI;
    external UCI program; stronger than level 7</ask>
  <ask topic="engine-failure">engine crashed; engine error; engine does not start; engine not responding</ask>
  <ask topic="encoding">garbled names; charset; accents look wrong; Russian or Chinese letters</ask>
  <ask topic="sound">mute; turn the sound off</ask>
  <ask topic="clocks">timer; time control; set a time limit; play with a clock; out of time; lost on time; flag fall;
    turn the clock off; pause the game; stop the clock; five minute game; more time; speed chess; untimed;
    10 minutes each; add 2 seconds per move; 3+2 or 5+0; play without time pressure; unlimited time; take a break;
    how long do I have to move; my time ran out; show the timers; sudden death</ask>

  <ask topic="settings">settings; where are the options; customize the game</ask>
  <ask topic="view-page">turn the legal move dots off; display options</ask>
  <ask topic="animation">pieces move too slowly; pieces move too fast; animation speed; turn animations off;
    instant moves; the pieces crawl; speed the pieces up; I cannot follow the computer's move</ask>
  <ask topic="pieces-page">change the pieces; different piece set; piece style; piece design; other chessmen;
    the pieces are ugly; nicer looking pieces; Staunton; I cannot tell the pieces apart; piece theme</ask>
  <ask topic="colors-page">change the colors; board theme</ask>
  <ask topic="piece-colors">change the color of the pieces; red pieces; cannot tell the sides apart</ask>
  <ask topic="square-colors">change the board color; light and dark squares; green, brown or wooden board;
    the board is too dark; other colors for the squares; blue and white board</ask>
  <ask topic="look-page">change the appearance</ask>
  <ask topic="archive">list of the games that I have played; find yesterday's game; are finished games kept;
    look at an old game; game history; my results; statistics; how many games have I won; previous matches</ask>
  <ask topic="next-game">next game in the file; browse a PGN database; previous game</ask>
  <ask topic="comment-dialog">write a comment; add a note; edit my annotations; mark a move as good or bad;
    delete a comment</ask>
  <ask topic="names-dialog">change my name; set the player names; it calls me Player; edit the game details;
    tournament or site or round</ask>
  <ask topic="side-lines">explore another move; what if I had played differently; alternative moves; analysis board;
    return to the main line; delete a variation; promote a variation; moves in brackets;
    try a different move without losing the game</ask>
  <ask topic="record-width">the move list is too narrow; wider panel</ask>
  <ask topic="review">analyze the game; game report; computer analysis; how well did I play; what did I do wrong;
    show my blunders; accuracy; post mortem; check my game with the engine; what should I have played;
    what is an inaccuracy; cancel the analysis; coach</ask>
  <ask topic="evaluation-chart">who is winning; who is better; evaluation bar; what does the graph show;
    score of the position; am I ahead; winning chances; centipawns; what does the computer think of my position</ask>
  <ask topic="try-again">practice my mistakes; redo the move that I got wrong; train on my blunders; quiz me;
    find the best move myself</ask>
  <ask topic="signs">what does ?? mean; ? sign; ! sign; brilliant move; symbols after a move; annotation marks;
    double question mark</ask>
</book>
