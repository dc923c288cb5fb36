<?xml version="1.0" encoding="UTF-8"?>
<!-- Players' words for Mined. Only the search reads them: see docs/help-search.md. -->
<book version="1">
  <include file="../common-words.xml"/>
  <fillers>mined minesweeper</fillers>

  <synonyms>mine, bomb, landmine, explosive</synonyms>
  <synonyms>square, cell, tile, box, block, spot, space</synonyms>
  <synonyms>board, grid, field, minefield, map, layout, puzzle</synonyms>
  <synonyms>flag, mark, marker, tag, pin</synonyms>
  <synonyms>unflag, unmark, deflag</synonyms>
  <synonyms>put, place, plant, set, add, drop</synonyms>
  <synonyms>uncover, reveal, dig, expose, sweep, step on, open</synonyms>
  <synonyms>covered, unopened, unrevealed, closed, unclicked, unknown</synonyms>
  <synonyms>number, digit, numeral</synonyms>
  <synonyms for="number">1, 2, 3, 4, 5, 6, 7, 8, 1s, 2s, 3s, ones, twos, threes</synonyms>
  <synonyms>blank, empty, zero, 0</synonyms>
  <synonyms>adjacent, neighbour, neighbor, neighbouring, touch, surround, around, next to, nearby, near, beside, adjoining</synonyms>
  <synonyms>explode, explosion, blow up, blew up, blown up, boom, kaboom, detonate, die, died, dying, dead, death, killed,
    hit a mine, hit a bomb</synonyms>
  <synonyms for="lose">explode, blow up, blew up, blown up, die, died, dying, dead, killed</synonyms>
  <synonyms>chord, clear around, both buttons, both mouse buttons, middle click, middle button, middle mouse, wheel click,
    left and right, two buttons</synonyms>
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
  <synonyms>median, average, typical</synonyms>
  <synonyms>symbol, icon, sign</synonyms>
  <synonyms>question mark, ?, questionmark</synonyms>
  <synonyms>unsure, doubt, not sure, maybe, uncertain</synonyms>
  <synonyms>cross, crossed, x, struck</synonyms>
  <synonyms>advanced, expert, pro</synonyms>
  <synonyms>intermediate, medium, normal</synonyms>
  <synonyms>first, initial</synonyms>

  <ask topic="about">what is this game; what is minesweeper; overview; what is the point; summary</ask>
  <ask topic="how-to-play">how to play; what are the rules; what am I supposed to do; goal of the game; how do I win; how do I lose;
    I am a beginner; getting started; I don't understand this game; confused; what do the numbers mean; mine; how to flag a mine;
    how to uncover a square; when does the game end; do I need flags to win; why have I not won yet; all mines flagged but no win;
    where do I start; how does it work; help</ask>
  <ask topic="adjacent">do diagonals count; do corners count; which squares does a number count; how many neighbours;
    surrounding squares; does the board wrap at the edge</ask>
  <ask topic="pictures">what do the symbols mean; legend; icons on the board; kinds of squares</ask>
  <ask topic="square-covered">is this square safe; gray raised squares; is there a mine here</ask>
  <ask topic="square-blank">empty square with no number; why did many squares open at once; big area opened by itself;
    one click cleared a lot; zero</ask>
  <ask topic="square-number">what do the numbers mean; what does a 1 mean; number in a square; how to read the numbers;
    colors of the numbers; red, blue and green numbers; highest number; the number is wrong</ask>
  <ask topic="square-marked">flag; put a flag; remove a flag; unflag; take a flag off; what are flags for; red flag;
    cannot click a flagged square; mark a mine; green behind a flag</ask>
  <ask topic="square-question">what is the question mark for; mark a square when unsure</ask>
  <ask topic="square-exploded">I hit a mine; it blew up; red square; red mine; clicked on a mine</ask>
  <ask topic="square-mine">mine; black ball with spikes; show where all the mines were</ask>
  <ask topic="square-wrong">crossed out flag; X on a square; crossed out mine; incorrect flag after losing</ask>
  <ask topic="mouse">mouse controls; right click; left click; what is button 2; how to flag; put a flag; remove a flag;
    uncover a square; touchpad; no right button; one button mouse; left handed; swap the mouse buttons; cancel a click</ask>
  <ask topic="clear-around">chording; uncover all neighbours at once; double click a number; click on a number; middle click;
    both buttons; open several squares with one click; quick clear; fast way to open the rest; shift click</ask>
  <ask topic="keyboard-play">play with the keyboard; play without a mouse; arrow keys; key to flag; space bar; blue cursor or outline</ask>
  <ask topic="levels">difficulty levels; board sizes; how many mines are there; easy, medium and hard; which level is hardest;
    easiest level; game modes; too hard; too easy; total number of mines; what is MineHunt</ask>
  <ask topic="resuming">is my game saved; save my progress; continue later; autosave; will I lose my game if I quit;
    resume where I left off; after a crash; why does it start with the old game</ask>
  <ask topic="assisted">why is my time not in the high scores; my win did not count; score was not recorded or saved; is it cheating;
    do hints count against me; penalty for undo; what does assisted mean</ask>
  <ask topic="strategy">tips; strategy; how to get better; how to get faster; where to click first; best first move; start in a corner;
    I keep losing; win more often; play like a pro; speedrun; should I use flags; no flags style; how to avoid mines</ask>
  <ask topic="refused">nothing happens when I click; cannot uncover a square; clicks do not work; board is frozen; not responding;
    cannot put a flag; chording does not work; board is hidden or blank; menu item is greyed; did not win</ask>
  <ask topic="lacks">sound; mute; music; turn the sound off; hexagons or triangles; extra lives; touch screen; time limit</ask>

  <ask topic="learning">learn the logic; how to know where the mines are; patterns; lessons; how to solve it; how to tell which square is safe;
    how to get better</ask>
  <ask topic="first-lesson">tutorial; teach me; example game step by step; beginner guide; how to find a mine;
    how to know which square is safe; use the numbers</ask>
  <ask topic="lesson-one-number">basic pattern; a 1 on a corner; simplest logic; obvious mines</ask>
  <ask topic="lesson-two-numbers">1 1 pattern; 1 2 pattern; common patterns; numbers next to each other; numbers along a wall; reduction</ask>
  <ask topic="lesson-chain">1 2 1 pattern; 1 2 2 1 pattern; advanced logic; contradiction; complex patterns</ask>
  <ask topic="lesson-count">endgame; last few squares; use the mine count</ask>
  <ask topic="lesson-wrong-flag">misplaced flag; flagged the wrong square; the numbers do not add up; too many flags</ask>
  <ask topic="lesson-guess">do I have to guess; is it luck or skill; 50 50; no safe move; two squares left and one mine; best guess;
    is every board solvable; impossible position; stuck with no logic left</ask>

  <ask topic="history">my past games; game log</ask>
  <ask topic="figures">what is 3BV; efficiency; ioe; how many clicks; how well did I play; how long did that game take; speed</ask>
  <ask topic="high-scores">best times; my records; leaderboard; fastest game; ranking; top five; who is the best</ask>
  <ask topic="high-scores-reset">delete the high scores; clear my records; reset best times</ask>
  <ask topic="statistics">my stats; how many games have I played; wins and losses; win rate; how am I doing; list of past games</ask>
  <ask topic="statistics-summary">win percentage; how many games have I won; winning streak; average time</ask>
  <ask topic="statistics-plot">graph of my progress; am I improving; times over the months</ask>
  <ask topic="statistics-histogram">bar chart; distribution of times</ask>
  <ask topic="statistics-delete">reset the statistics; clear my history; delete a game from the stats</ask>
  <ask topic="statistics-export">export my results to a spreadsheet; download my data</ask>
  <ask topic="replay-viewer">replay viewer; review a game; watch an old game; purple line; record my game</ask>
  <ask topic="watch-replay">watch my last game; see the replay; see what I did</ask>
  <ask topic="replay-steps">pause the replay; step through move by move; frame by frame</ask>
  <ask topic="replay-slider">skip or seek in a replay; timeline</ask>
  <ask topic="replay-speed">slow down the replay; slow motion; fast forward</ask>
  <ask topic="replay-guesses">where did I guess; red and blue marks on the timeline; unnecessary guesses</ask>
  <ask topic="replay-play-on">take over from a replay; continue from the middle of a replay</ask>
  <ask topic="open-game">load a file; load a saved game; open a replay; import a board; file formats</ask>
  <ask topic="paste-board">paste a board; enter my own layout; place the mines myself; board editor; play a friend's board</ask>
  <ask topic="save-game">save to a file; save a replay; export the board; share a game with a friend</ask>

  <ask topic="new-game">restart; start a new game; play again; another board; reset the game; give up; another round; one more</ask>
  <ask topic="level-menu">change the difficulty; make it harder; make it easier; choose a level; bigger board; smaller board;
    more mines; fewer mines; change the board size</ask>
  <ask topic="level-learn">easiest level; very easy; level for a child</ask>
  <ask topic="level-beginner">easy mode; default level</ask>
  <ask topic="level-advanced">hardest level; hard mode; expert mode</ask>
  <ask topic="level-hunt-expert">standard expert board as in Windows; 30x16</ask>
  <ask topic="level-custom">custom game; my own board size; choose the number of mines; bigger board; more mines; fewer or less mines;
    set rows and columns; largest board</ask>
  <ask topic="custom-dialog">custom width and height; maximum board size</ask>
  <ask topic="custom-mines">maximum number of mines; mine density</ask>
  <ask topic="retry">same board again; try again; replay the same layout; restart this board; same mines</ask>
  <ask topic="pause">pause; stop the clock; take a break; unpause; the board is hidden; hold on a moment</ask>
  <ask topic="undo">undo; take back a move; I clicked the wrong square; misclick; continue after hitting a mine; cancel my last click;
    come back to life; revive</ask>
  <ask topic="redo">go forward again; undo an undo</ask>
  <ask topic="copy-position">copy the board as text; share the position; send it to a friend; screenshot</ask>
  <ask topic="assist-menu">cheats; help me play; aids; does the solver peek</ask>
  <ask topic="hint">I am stuck; give me a hint; what do I click next; show a safe square; which square is safe; next move; help me;
    I don't know what to do now; cheat; reveal a mine</ask>
  <ask topic="odds">probability of a mine; chances; percentages on the squares; safest square; heat map; how risky is this square;
    shaded squares; squares turned red and green</ask>
  <ask topic="watch">let the computer play; solve it for me; auto solve; autoplay; bot; demo; show the solution; finish the board automatically;
    it is playing by itself</ask>
  <ask topic="watch-speed">the computer plays too fast; autoplay speed; slow the solver down</ask>
  <ask topic="question-marks">turn question marks off; enable question marks; right click gives a question mark</ask>
  <ask topic="no-guess">no guessing mode; always solvable; logic only; I hate guessing; avoid 50 50; remove luck; fair boards;
    guaranteed winnable</ask>
  <ask topic="settings">settings; where are the options; customize the game</ask>

  <ask topic="main-window">parts of the window; what is on the screen; interface</ask>
  <ask topic="squares-field">number at the top; how many squares are left; how close am I to winning; number counting down</ask>
  <ask topic="score-field">how is the score calculated; points; number at the bottom; maximum score</ask>
  <ask topic="counter-panel">where is the timer; where is the mine counter; digital display; led digits at the top</ask>
  <ask topic="counter-mines">how many mines are left; mines remaining; flags left; how many flags have I used; negative number; minus;
    number at the top left; out of flags</ask>
  <ask topic="counter-man">smiley face; who is the little guy; face button; picture at the top</ask>
  <ask topic="counter-time">timer; how long have I been playing; when does the clock start; time limit; number at the top right</ask>
  <ask topic="win-dialog">I won; what happens when I win; after winning</ask>
  <ask topic="win-name">enter my name; change the player name; name in the high scores; nickname, username or initials</ask>
  <ask topic="lose-dialog">why did I lose; game over; I hit a mine; what did I do wrong; was it my fault or bad luck; could I have avoided it</ask>
  <ask topic="lose-show">show my mistake; explain my loss</ask>
  <ask topic="hint-dialog">colors of a hint; highlighted squares; green tick, red cross, yellow or blue squares</ask>
  <ask topic="dense-dialog">too many mines message; no-guess board cannot be made</ask>
  <ask topic="setting-first-square">is the first click safe; can I lose on the first click; first move hits a mine; start with an opening;
    first click only shows one number; safe start</ask>
  <ask topic="setting-click-clears">chord with a single left click; clicking a number opens squares; turn chording off or on</ask>
  <ask topic="setting-win-marks">must I flag all the mines to win; require flags; all squares uncovered but no win</ask>
  <ask topic="setting-end-boxes">turn off the popup at the end; game over message; stop the win and lose dialogs</ask>
  <ask topic="settings-look">change the appearance; graphics options</ask>
  <ask topic="setting-square-size">squares are too small; bigger squares; zoom; smaller squares; hard to click; board looks tiny</ask>
  <ask topic="setting-counters">show the timer; there is no timer; no mine counter; hide the clock; show how many mines are left; smiley is missing</ask>
  <ask topic="setting-digits">change the color of the timer; led color</ask>
  <ask topic="setting-encoding">garbled player name; charset; Chinese, Japanese or Russian names</ask>
</book>
