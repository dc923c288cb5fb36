<?xml version="1.0" encoding="UTF-8"?>
<!-- Players' words for Mined. Only the search reads them: see docs/help-search.md. -->
<book version="1">
  <include file="../common-words.xml"/>
  <fillers>mined, minesweeper</fillers>

  <synonyms>mine, bomb, landmine, explosive, bomba, mina, booby trap</synonyms>
  <synonyms>square, cell, tile, box, block, spot, space</synonyms>
  <synonyms>board, grid, field, minefield, map, layout, puzzle</synonyms>
  <synonyms>flag, mark, marker, tag, pin, banner, flagpole, label</synonyms>
  <synonyms>unflag, unmark, deflag</synonyms>
  <synonyms>put, place, plant</synonyms>
  <synonyms>uncover, reveal, dig, expose, sweep, step on, open, unveil, unlock, click on</synonyms>
  <synonyms>covered, unopened, unrevealed, closed, unclicked, unknown</synonyms>
  <synonyms>number, digit, numeral</synonyms>
  <synonyms for="number">1, 2, 3, 4, 5, 6, 7, 8, 1s, 2s, 3s, ones, twos, threes</synonyms>
  <synonyms>blank, empty, zero, 0</synonyms>
  <synonyms>adjacent, neighbour, neighbor, neighbouring, touch, surround, around, next to, nearby, near, beside,
    adjoining</synonyms>
  <synonyms>explode, explosion, blow up, blew up, blown up, boom, kaboom, detonate, die, died, dying, dead, death,
    killed, hit a mine, hit a bomb</synonyms>
  <synonyms for="lose">explode, blow up, blew up, blown up, die, died, dying, dead, killed</synonyms>
  <synonyms>chord, clear around, both buttons, both mouse buttons, middle click, middle button, middle mouse,
    wheel click, left and right, two buttons</synonyms>
  <synonyms>cascade, flood, chain reaction, spread</synonyms>
  <synonyms>guess, gamble, luck, lucky, random, coin flip, coin toss, 50 50, fifty fifty, 5050, ambiguous</synonyms>
  <synonyms>no guess, guess free, guessless, ng, without guessing, never guess, no luck, pure logic, solvable</synonyms>
  <synonyms>logic, deduce, deduction, reasoning, logically, prove, proof</synonyms>
  <synonyms>pattern, 1 2 1, 1 2 2 1, 121, 1221, 1 1, 1 2</synonyms>
  <synonyms>left, remaining, remain, to go</synonyms>
  <synonyms>man, smiley, face, emoji, guy, smile, character, dude, avatar, sunglasses</synonyms>
  <synonyms>replay, playback, video, recording, rewatch, watch again, movie</synonyms>
  <synonyms>cheat, assisted, unranked, disqualified, penalty</synonyms>
  <synonyms>spreadsheet, csv, excel, libreoffice, export</synonyms>
  <synonyms>plot, graph, chart, trend</synonyms>
  <synonyms>game stats, figures, metrics</synonyms>
  <synonyms>median, average, typical</synonyms>
  <synonyms>symbol, icon, sign</synonyms>
  <synonyms>question mark, ?, questionmark</synonyms>
  <synonyms>unsure, doubt, not sure, maybe, uncertain</synonyms>
  <synonyms>cross, crossed, x, struck</synonyms>
  <synonyms>advanced, expert, pro</synonyms>
  <synonyms>intermediate, medium, normal</synonyms>
  <synonyms>first, initial</synonyms>
  <synonyms>safe, harmless, mine free, no mine</synonyms>
  <synonyms>danger, dangerous, unsafe, risky</synonyms>
  <synonyms>solve, solution, answer</synonyms>

  <ask topic="about">what is this game; what is minesweeper; overview; what is the point; summary</ask>
  <ask topic="how-to-play">how to play; what are the rules; what am I supposed to do; goal of the game; how do I win;
    how do I lose; I am a beginner; getting started; I don't understand this game; confused; what do the numbers mean;
    mine; how to flag a mine; how to uncover a square; when does the game end; do I need flags to win;
    why have I not won yet; all mines flagged but no win; where do I start; how does it work; help;
    what do I have to do; explain the game; how is it played; what is the idea; clear the whole board;
    what counts as a win; what ends the game; what do I click; where are the mines; are the mines placed at random;
    do the mines move; how do I complete a level; find all the mines; I have no clue what I am doing; rules for dummies;
    what happens if I click a mine; how do you beat it; defuse or disarm a mine; open a square</ask>
  <ask topic="adjacent">do diagonals count; do corners count; which squares does a number count; how many neighbours;
    surrounding squares; does the board wrap at the edge; what area does a number cover; only the sides or all eight;
    is it 3x3; above and below and diagonal; what does next to mean; radius or range of a number</ask>
  <ask topic="pictures">what do the symbols mean; legend; icons on the board; kinds of squares;
    what are the different pictures; what am I looking at on the board; meaning of each icon</ask>
  <ask topic="square-covered">is this square safe; gray raised squares; is there a mine here</ask>
  <ask topic="square-blank">empty square with no number; why did many squares open at once; big area opened by itself;
    one click cleared a lot; zero; half the board opened with one click; lots of squares vanished; a whole patch opened;
    why do some squares show nothing; why does it sometimes open one square and sometimes many; white or flat areas;
    flood fill</ask>
  <ask topic="square-number">what do the numbers mean; what does a 1 mean; number in a square; how to read the numbers;
    colors of the numbers; red, blue and green numbers; highest number; the number is wrong; what is the 2 telling me;
    why are there numbers; what do the little digits stand for; what do I do with the numbers;
    it says 3 but I see only two mines; what does an 8 mean; are the numbers points;
    why are the numbers in different colors; interpret the clues; how many of its mines have I marked</ask>
  <ask topic="square-marked">flag; put a flag; remove a flag; unflag; take a flag off; what are flags for; red flag;
    cannot click a flagged square; mark a mine; green behind a flag; remember where a mine is; note a suspected mine;
    I think this is a mine; label a dangerous square; get rid of a flag; do flags matter; is my flag correct;
    banner or pennant; protect a square from clicks; flag a bomb</ask>
  <ask topic="square-question">what is the question mark for; mark a square when unsure;
    I am not certain about this square; a mark for maybe; flag or question mark; remove a question mark</ask>
  <ask topic="square-exploded">I hit a mine; it blew up; red square; red mine; clicked on a mine; which mine killed me;
    one mine looks different; there was a bang</ask>
  <ask topic="square-mine">mine; black ball with spikes; show where all the mines were</ask>
  <ask topic="square-wrong">crossed out flag; X on a square; crossed out mine; incorrect flag after losing;
    my flag has a cross through it; flags look different at the end; false flag</ask>
  <ask topic="mouse">mouse controls; right click; left click; what is button 2; how to flag; put a flag; remove a flag;
    uncover a square; touchpad; no right button; one button mouse; left handed; swap the mouse buttons; cancel a click;
    which button does what; how do I dig; how do I select a square; right click does not work;
    flag on a Mac or a laptop; two finger tap; place a marker; long press; flag mode;
    what are button 1 and button 2</ask>
  <ask topic="clear-around">chording; uncover all neighbours at once; double click a number; click on a number;
    middle click; both buttons; open several squares with one click; quick clear; fast way to open the rest;
    shift click; quicker than clicking every square; open everything around a number;
    the neighbours flash but do not open; squares press down when I click a number; I lost by clicking a number;
    lost without clicking a mine; auto open the safe neighbours; satisfied number; scroll wheel button; mass reveal;
    save clicks; 1.5 click</ask>
  <ask topic="keyboard-play">play with the keyboard; play without a mouse; arrow keys; key to flag; space bar;
    blue cursor or outline; keyboard only; move around with the keys; which key uncovers; flag from the keyboard;
    my mouse is broken; wasd; what does F do</ask>
  <ask topic="levels">difficulty levels; board sizes; how many mines are there; easy, medium and hard;
    which level is hardest; easiest level; game modes; too hard; too easy; total number of mines; what is MineHunt;
    difference between the levels; which level should I play; how big is each board; mines per level;
    why are there two beginner levels; standard sizes; 9x9 or 16x16; next level; unlock levels; Windows XP sizes;
    same sizes as Microsoft Minesweeper; make it like the Windows game</ask>
  <ask topic="resuming">is my game saved; save my progress; continue later; autosave; will I lose my game if I quit;
    resume where I left off; after a crash; why does it start with the old game;
    the computer rebooted in the middle of a game; power cut; I closed the window by accident; pick it up tomorrow;
    do I need to save; does it remember my game; finish it another time; shut the laptop</ask>
  <ask topic="assisted">why is my time not in the high scores; my win did not count; score was not recorded or saved;
    is it cheating; do hints count against me; penalty for undo; what does assisted mean;
    my name is not on the list after I won; I won but got no record; why does it say assisted; fast time was ignored;
    does pausing spoil my time; not eligible for the leaderboard; does it still count with help;
    the word Assisted under the board; get rid of the assisted label</ask>
  <ask topic="strategy">tips; strategy; how to get better; how to get faster; where to click first; best first move;
    start in a corner; I keep losing; win more often; play like a pro; speedrun; should I use flags; no flags style;
    how to avoid mines; how do people solve it so fast; how do experts play; beat the expert level; I always die;
    I am bad at this; what is the trick; corner or middle; which square to begin with; lower my time; best way to play;
    I never win; optimal play; common mistakes</ask>
  <ask topic="refused">nothing happens when I click; cannot uncover a square; clicks do not work; board is frozen;
    not responding; cannot put a flag; chording does not work; board is hidden or blank; menu item is greyed;
    did not win; flagged everything but the game does not end;
    the game ignores my clicks; squares will not open; it is stuck and I cannot click; the board went gray;
    cannot do anything; why is this option disabled; it hangs</ask>
  <ask topic="lacks">sound; mute; music; turn the sound off; hexagons or triangles; extra lives; touch screen;
    time limit; are there sound effects; different shapes; 3D board; power ups; flowers instead of mines</ask>

  <ask topic="course">learn the logic; how to know where the mines are; patterns; lessons; how to solve it;
    how to tell which square is safe; how to get better; explain the logic; how do you work out where a mine is;
    how to think about it; how to deduce; method for solving; is there a system; study</ask>
  <ask topic="course">tutorial; teach me; example game step by step; beginner guide; how to find a mine;
    how to know which square is safe; use the numbers; walk me through a game; show me how it is done;
    what do I do after the first click; easy example; how do I know where to click; how can I be sure it is a mine</ask>
  <ask topic="course-mark">basic pattern; a 1 on a corner; simplest logic; obvious mines</ask>
  <ask topic="course-1-1">common patterns; numbers next to each other; numbers along a wall; two 1s side by side;
    compare overlapping numbers; numbers that share a mine</ask>
  <ask topic="course-chain">contradiction; complex patterns</ask>
  <ask topic="course-count">endgame; last few squares; use the mine count; only a few mines are left;
    the total helps at the end</ask>
  <ask topic="course-mark">misplaced flag; flagged the wrong square; the numbers do not add up; too many flags;
    a number has more flags than it should; the board seems inconsistent; the numbers are lying; check my flags</ask>
  <ask topic="course-guess">do I have to guess; is it luck or skill; 50 50; no safe move; two squares left and one mine;
    best guess; is every board solvable; impossible position; stuck with no logic left;
    down to the last two and cannot tell which; it could be either; not enough information; forced to pick at random;
    no way to know; unfair ending; can every game be won; how to guess well; equal chance</ask>

  <ask topic="history">my past games; game log</ask>
  <ask topic="figures">what is 3BV; efficiency; ioe; how many clicks; how well did I play; how long did that game take;
    speed; how fast did I finish; my time for this game; clicks per second; numbers after a game; compare boards;
    result of this game; minimum clicks needed; fewest possible clicks</ask>
  <ask topic="high-scores">best times; my records; leaderboard; fastest game; ranking; top five; who is the best;
    see my best; where are the scores; quickest win ever; score table; record times; what is my record;
    list of winners</ask>
  <ask topic="high-scores-reset">delete the high scores; clear my records; reset best times;
    remove somebody else's scores; start the table afresh; erase the names</ask>
  <ask topic="statistics">my stats; how many games have I played; wins and losses; win rate; how am I doing;
    list of past games; how many have I lost; my overall record; total games; career or profile; how good am I;
    track my progress</ask>
  <ask topic="statistics-summary">win percentage; how many games have I won; winning streak; average time</ask>
  <ask topic="statistics-plot">graph of my progress; am I improving; times over the months;
    am I getting faster or better; progress over time</ask>
  <ask topic="statistics-histogram">bar chart; distribution of times</ask>
  <ask topic="statistics-delete">reset the statistics; clear my history; delete a game from the stats</ask>
  <ask topic="statistics-export">export my results to a spreadsheet; download my data</ask>
  <ask topic="replay-viewer">replay viewer; review a game; watch an old game; purple line; record my game;
    can I rewatch a game; look at how I played; see my mouse movements; analyze a finished game</ask>
  <ask topic="watch-replay">watch my last game; see the replay; see what I did; play back the game I just finished;
    instant replay</ask>
  <ask topic="replay-steps">pause the replay; step through move by move; frame by frame</ask>
  <ask topic="replay-slider">skip or seek in a replay; timeline</ask>
  <ask topic="replay-speed">slow down the replay; slow motion; fast forward</ask>
  <ask topic="replay-guesses">needless or avoidable guesses; forced guesses; where did I guess; red and blue marks on the timeline; unnecessary guesses</ask>
  <ask topic="replay-play-on">take over from a replay; continue from the middle of a replay</ask>
  <ask topic="open-game">load a file; load a saved game; open a replay; import a board; file formats;
    play a board that I downloaded; watch a world record; somebody sent me a file</ask>
  <ask topic="paste-board">paste a board; enter my own layout; place the mines myself; board editor;
    play a friend's board; paste a link or a game ID</ask>
  <ask topic="save-game">save to a file; save a replay; export the board; share a game with a friend; keep this board;
    store the game on disk; send my win to somebody; save as; share my score or my time</ask>

  <ask topic="new-game">restart; start a new game; play again; another board; reset the game; give up; another round;
    one more; begin another; abandon this one; I want a different puzzle; shuffle the mines; what do I do after losing;
    go again; clear the board and start fresh; skip this board; generate a board; F2; quick restart;
    space starts a new game</ask>
  <ask topic="level-menu">change the difficulty; make it harder; make it easier; choose a level; bigger board;
    smaller board; more mines; fewer mines; change the board size; something more challenging; switch to expert;
    go back to beginner; it is too easy; it is too hard; select the mode; move up a level; larger field;
    why is a level greyed; cannot pick a level</ask>
  <ask topic="level-learn">easiest level; very easy; level for a child</ask>
  <ask topic="level-beginner">easy mode; default level</ask>
  <ask topic="level-advanced">hardest level; hard mode; expert mode</ask>
  <ask topic="level-hunt-expert">standard expert board as in Windows; 30x16</ask>
  <ask topic="level-custom">custom game; my own board size; make the field 25 by 12;
    choose the number of mines; bigger board; more mines;
    fewer or less mines; set rows and columns; largest board; I would like 200 mines; 50 by 50; 9x9 or 20x20 board;
    wider or taller board; pick the width and the height; set the amount of mines; huge minefield; tiny board</ask>
  <ask topic="custom-dialog">custom width and height; maximum board size</ask>
  <ask topic="custom-mines">maximum number of mines; mine density</ask>
  <ask topic="retry">same board again; try again; replay the same layout; restart this board; same mines;
    another attempt at the board that I lost; do this one over; redo the same puzzle;
    keep the mines in the same places</ask>
  <ask topic="pause">pause; stop the clock; take a break; unpause; the board is hidden; hold on a moment;
    stop for a moment; the phone is ringing; be right back; I need a minute; wait; freeze the time;
    continue after a pause; go to the toilet; I cannot see the board; the board disappeared</ask>
  <ask topic="undo">undo; take back a move; I clicked the wrong square; misclick; continue after hitting a mine;
    cancel my last click; come back to life; revive; I did not mean to click that; accidentally opened a square;
    my finger slipped; second life; go back one step; reverse the explosion; keep playing after I lose; fix a mistake;
    bring the game back</ask>
  <ask topic="redo">go forward again; undo an undo</ask>
  <ask topic="copy-position">copy the board as text; share the position; send it to a friend; screenshot</ask>
  <ask topic="assist-menu">cheats; help me play; aids; does the solver peek</ask>
  <ask topic="hint">I am stuck; give me a hint; what do I click next; show a safe square; which square is safe;
    next move; help me; I don't know what to do now; cheat; reveal a mine; tell me the answer; can the game help me;
    I cannot find anything safe; I do not see a move; point out a mine; where should I click; what now; give me a tip;
    peek or see the mines before clicking; cheat codes; xyzzy; is there a safe move; check a square for me</ask>
  <ask topic="odds">probability of a mine; chances; percentages on the squares; safest square; heat map;
    how risky is this square; shaded squares; squares turned red and green; what does 37% on a square mean;
    make the percentages go away; which is least likely to be a mine; best bet; colored overlay; x-ray</ask>
  <ask topic="watch">let the computer play; solve it for me; auto solve; autoplay; bot; demo; show the solution;
    finish the board automatically; it is playing by itself; finish it for me; can it play itself;
    show me how the computer would do it; stop it playing; automatic mode; reveal the whole board; solver</ask>
  <ask topic="watch-speed">the computer plays too fast; autoplay speed; slow the solver down</ask>
  <ask topic="question-marks">turn question marks off; enable question marks; right click gives a question mark</ask>
  <ask topic="no-guess">no guessing mode; always solvable; logic only; I hate guessing; avoid 50 50; remove luck;
    fair boards; guaranteed winnable; I always end up having to guess; tired of losing to bad luck;
    only boards that logic can solve; stop forced guesses; skill only; make it fair; deterministic</ask>
  <ask topic="settings">settings; where are the options; customize the game</ask>

  <ask topic="main-window">parts of the window; what is on the screen; interface</ask>
  <ask topic="squares-field">number at the top; how many squares are left; how close am I to winning;
    number counting down; what is the 88 at the top; how many safe squares remain; progress in this game</ask>
  <ask topic="score-field">how is the score calculated; points; number at the bottom; maximum score;
    what is the score for; how do I get more points; why does my score go up; what is a good score</ask>
  <ask topic="counter-panel">counter panel; where is the timer; where is the mine counter; digital display; led digits
    at the top</ask>
  <ask topic="counter-mines">how many mines are left; mines remaining; flags left; how many flags have I used;
    negative number; minus; number at the top left; out of flags; can I run out of flags;
    how many more do I have to find; the counter is below zero; limit on flags; bomb count;
    number that drops when I flag</ask>
  <ask topic="counter-man">smiley face; who is the little guy; face button; picture at the top;
    why does the face look scared; face changes; what does clicking the face do; sleeping or cheering figure</ask>
  <ask topic="counter-time">timer; how long have I been playing; when does the clock start; time limit;
    number at the top right; see my time; number that keeps going up; am I being timed; 999</ask>
  <ask topic="win-dialog">I won; what happens when I win; after winning</ask>
  <ask topic="win-name">enter my name; change the player name; name in the high scores; nickname, username or initials;
    it keeps asking for my name; type who I am; rename the player; anonymous</ask>
  <ask topic="lose-dialog">why did I lose; game over; I hit a mine; what did I do wrong; was it my fault or bad luck;
    could I have avoided it; what just happened; it says I lost; was there a safe option; find out afterward why I died;
    that should not have been a mine; was it a forced guess; what killed me; why did the game end</ask>
  <ask topic="lose-show">show my mistake; explain my loss</ask>
  <ask topic="hint-dialog">lit squares; colors of a hint; highlighted squares; green tick, red cross, yellow or blue squares</ask>
  <ask topic="dense-dialog">too many mines message; no board found; no-guess board cannot be made</ask>
  <ask topic="setting-first-square">is the first click safe; can I lose on the first click; first move hits a mine;
    start with an opening; first click only shows one number; safe start; died straight away;
    instant loss at the beginning; is the opening move protected; always begin with a blank area;
    guaranteed opening</ask>
  <ask topic="setting-click-clears">chord with a single left click; clicking a number opens squares;
    turn chording off or on</ask>
  <ask topic="setting-win-marks">must I flag all the mines to win; require flags; all squares uncovered but no win;
    win without flagging; is flagging compulsory or optional; necessary to mark every mine</ask>
  <ask topic="setting-end-boxes">turn off the popup at the end; game over message; stop the win and lose dialogs;
    the box that says you lose; no message after each game; skip the confirmation when a game ends</ask>
  <ask topic="settings-look">change the appearance; graphics options</ask>
  <ask topic="setting-square-size">squares are too small; bigger squares; zoom; smaller squares; hard to click;
    board looks tiny; enlarge the board; the numbers are too small to read; bigger cells; I keep missing the squares;
    the game is too small</ask>
  <ask topic="setting-counters">timer; show the timer; there is no timer; no mine counter; hide the clock;
    show how many mines are left; smiley is missing; add a clock; I cannot see the time; turn the counters on;
    timer on the beginner level; classic Windows display</ask>
  <ask topic="setting-long-press">touch screen; tablet; flag with my finger; hold to flag; tap and hold; no right button</ask>
  <ask topic="level-common">9x9; nine by nine; windows beginner</ask>
  <ask topic="setting-digits">change the color of the timer; led color</ask>
  <ask topic="setting-encoding">garbled player name; charset; Chinese, Japanese or Russian names</ask>
  <ask topic="statistics-list">the game I played on Monday or Tuesday or last week; find an earlier game;
    sort my games by date</ask>
  <ask topic="grades">easy or medium or hard no-guess boards; no-guess boards are too easy;
    no-guess boards are too hard; harder logic puzzles; difficulty of the reasoning; what is a grade</ask>
  <ask topic="figures-ranking">what is ZiNi; what do IOE and RQP mean; STNB formula; advanced statistics; wasted clicks;
    competitive metrics; abbreviations in the figures</ask>
  <ask topic="figures-window">live stats while playing; click counter; see 3BV during a game; side window with counters;
    second timer</ask>
  <ask topic="settings-figures">choose which figures are shown</ask>
  <ask topic="high-score-rankings">no flag records; ranking by speed</ask>
  <ask topic="statistics-choose">filter my games; stats for today; results of this week or last month;
    only no-flag games; date range</ask>
  <ask topic="statistics-more">more figures</ask>
  <ask topic="statistics-imported">hide the imported games</ask>
  <ask topic="import">import my old games; bring my records from another program; add many replays at once;
    import a folder; switch over from Arbiter or Viennasweeper or Clone; transfer my history; batch load videos</ask>
  <ask topic="import-troubles">some files were not imported; import errors</ask>
  <ask topic="paste-position">solve a board from another program; use it as a solver; enter a position by hand;
    help with a game on a website; analyze a position; type in the numbers</ask>
  <ask topic="copy-link">share this board; send a board to a friend; get a link or URL;
    challenge a friend on the same board</ask>
  <ask topic="course">learn to play; tutorial; teach me the game; I am a beginner; lessons with exercises;
    step by step course; walk me through it; interactive guide; how do I learn; learn the patterns; how to get better;
    my progress in the course; where do I begin</ask>
  <ask topic="course-number">exercise on what the numbers mean</ask>
  <ask topic="course-mark">exercise on flagging; when should I put a flag</ask>
  <ask topic="course-clear">learn to chord; practice chording</ask>
  <ask topic="course-1-1">1 1 pattern; two 1s at an edge</ask>
  <ask topic="course-1-2">1 2 pattern; a 1 next to a 2</ask>
  <ask topic="course-1-2-1">1 2 1 pattern; 121; one two one</ask>
  <ask topic="course-1-2-2-1">1 2 2 1 pattern; 1221; one two two one</ask>
  <ask topic="course-reduce">reduction; reducing numbers; subtract the known mines; 2 3 2 pattern; hidden patterns</ask>
  <ask topic="course-chain">advanced logic; proof by contradiction</ask>
  <ask topic="course-count">mine counting; endgame exercise</ask>
  <ask topic="course-guess">learn to guess; which guess is safest</ask>
  <ask topic="exercises">how do the exercises work; small board in the help; why was my move not accepted in a lesson;
    show the answer to an exercise; reset an exercise</ask>
  <ask topic="practice">practice mode; drills; training; puzzles to solve; train my pattern recognition; quiz me;
    exercises; practice without hurting my stats; warm up; get better at spotting safe squares</ask>
  <ask topic="practice-kinds">practice my mistakes; learn from my errors; choose what to practice; harder drills</ask>
  <ask topic="practice-results">my practice scores; accuracy in the drills</ask>
  <ask topic="lose-practice">practice the position that I lost; try the fatal position again</ask>
</book>
