<?xml version="1.0" encoding="UTF-8"?>
<!-- Players' words that all the games share. Only the search reads them: see docs/help-search.md. -->
<book version="1">
  <language stemmer="porter"/>
  <!-- The stemmer takes these for "set" and "mine", which mean other things in our books. -->
  <forms>setting, settings</forms>
  <forms>mined</forms>

  <fillers>
    a, an, the, this, that, these, those, it, its, itself, is, are, am, was, were, be, been, being, do, does, did,
    doing, done, have, has, had, having, i, im, ive, id, ill, me, my, myself, we, our, us, you, your, youre, he, hes,
    him, his, she, her, they, them, their, theres, thats, whats, wheres, hows, whos, what, which, who, whom, whose,
    when, where, why, how, whether, can, could, would, should, shall, will, may, might, must, to, of, in, into, on,
    onto, at, by, for, from, with, within, about, as, and, or, but, if, so, than, then, there, here, also, too, very,
    really, just, even, ever, still, yet, quite, rather, actually, exactly, simply, some, any, something, anything,
    somehow, someone, anyone, anywhere, thing, things, stuff, way, ways, kind, sort, bit, lot, please, pls, plz, thanks,
    thank, hi, hello, hey, ok, okay, um, oh, want, wants, wanted, wanna, need, needs, like, trying, know, tell, explain,
    mean, means, meaning, meant, supposed, get, gets, getting, got, make, makes, making, made, use, using, used, go,
    goes, going, let, lets, able, happen, happens, happened, work, works, keep, keeps, see, seem, seems, find, give,
    say, says, called, game, games, program, app, help, up, out, one, other, another, each, every, after, before, while,
    during, because, now, sorry, wondering, silly, basically, possibly, perhaps, anyway, btw, guys, currently, already,
    suddenly, sometimes
    is it possible, is that possible, not possible, if possible, quick question, dumb question, stupid question,
    silly question, a question, in advance, this version, figure it out, figure out how, any ideas, for a while,
    excuse me, by the way, my english, not sure how, no idea how, dont know how, cant find how, cant find where,
    show me how, of course, at all, for example, this time, so far
  </fillers>

  <!-- Both spellings, and forms that stemming does not join. -->
  <synonyms>color, colour, coloured, tint, hue, recolor, recolour</synonyms>
  <synonyms>gray, grey, greyed, grayed, dimmed, faded, unavailable, inactive</synonyms>
  <synonyms>center, centre</synonyms>
  <synonyms>dialog, dialogue, popup, pop up, message box, prompt</synonyms>
  <synonyms>customize, customise, personalize, personalise, custom, my own, your own, user defined</synonyms>
  <synonyms>practice, practise, train, drill, exercise</synonyms>
  <synonyms>analyze, analyse, analysis</synonyms>
  <synonyms>license, licence, copyright, open source</synonyms>
  <synonyms>win, won, winner, victory, beat, beaten, succeed, success</synonyms>
  <synonyms>lose, lost, loss, loose, loser, defeat, fail, game over</synonyms>
  <synonyms>take, took, taken</synonyms>
  <synonyms>choose, chose, chosen, choice, select, pick</synonyms>
  <synonyms>begin, began, start, launch</synonyms>
  <synonyms>not, no, cant, cannot, wont, dont, doesnt, didnt, isnt, wasnt, arent, couldnt, unable, never, nothing, aint,
    hasnt, havent, shouldnt, wouldnt, neither, nobody</synonyms>

  <!-- Doing. -->
  <synonyms>change, switch, alter, adjust, modify, toggle, configure, tweak, swap out, replace, alternative</synonyms>
  <synonyms>off, disable, deactivate, get rid of, suppress, without, annoying, stop showing</synonyms>
  <synonyms>enable, activate, turn on, switch on</synonyms>
  <synonyms>delete, erase, wipe, remove, reset, purge, get rid of, clear out, clear my</synonyms>
  <synonyms>show, display, view, visible, shown, appear, reveal</synonyms>
  <synonyms>hide, hid, hidden, invisible, conceal</synonyms>
  <synonyms>gone, missing, disappear, vanish, nowhere, went away, lost my</synonyms>
  <synonyms>click, press, tap, push, hit</synonyms>
  <synonyms>undo, undone, take back, takeback, go back, step back, revert, rewind, roll back, rollback, reverse,
    backtrack, retract, ctrl z, mulligan</synonyms>
  <synonyms>mistake, accident, accidentally, oops, misclick, slip, blunder, mess up, messed up, screwed up, wrong,
    error, by mistake, by accident, didnt mean, did not mean, unintentionally, inadvertently, goof,
    fat finger</synonyms>
  <synonyms>restart, start over, start again, begin again, from scratch, afresh, start anew, do over</synonyms>
  <synonyms>new, fresh, next, different</synonyms>
  <synonyms>retry, try again, another try, another go, second try, second chance, second attempt, repeat</synonyms>
  <synonyms>same, identical</synonyms>
  <synonyms>pause, freeze, halt, suspend, break, unpause, on hold, step away, afk, interrupt, hold on, time out,
    timeout, rest, brb</synonyms>
  <synonyms>exit, quit, close, leave, shut, shut down, shutdown, get out, terminate, end the game, stop playing,
    log out</synonyms>
  <synonyms>resume, continue, carry on, go on, come back, left off, reopen, return, recover</synonyms>
  <synonyms>later, tomorrow, next time, another day, afterward, afterwards</synonyms>
  <synonyms>previous, earlier, last, old, past, yesterday, recent, prior, former, ago</synonyms>
  <synonyms>save, autosave, store, preserve, persist</synonyms>
  <synonyms>open, load, import, upload</synonyms>
  <synonyms>share, send, email, mail, post, forum</synonyms>
  <synonyms>print, printer, printout, paper, pdf, hard copy, hardcopy</synonyms>
  <synonyms>search, look up, lookup, look for, look something up, look it up, look things up</synonyms>
  <synonyms>minimize, minimise, iconify, boss key, boss, taskbar, tray</synonyms>
  <synonyms>maximize, maximise, full screen, fullscreen, whole screen, entire screen, fill the screen</synonyms>
  <synonyms>automatic, automatically, auto, by itself, by themselves, on its own, on their own, for me</synonyms>
  <synonyms>calculate, compute, work out, worked out, figure out, formula, determine</synonyms>
  <synonyms>allowed, legal, permitted, valid, is it ok, is it okay, allow, permit</synonyms>
  <synonyms>illegal, invalid, refused, rejected, forbidden, not allowed, wont let, not let, doesnt let, not letting,
    snaps back, jumps back, bounces back, slides back</synonyms>

  <!-- Things. -->
  <synonyms>rules, instructions, how to play, basics, manual, guide, gameplay, howto, introduction, intro</synonyms>
  <synonyms>goal, aim, objective, object, purpose, task</synonyms>
  <synonyms>beginner, newbie, noob, novice, newcomer, never played, first time, new to, new player, kid,
    child</synonyms>
  <synonyms>tutorial, lesson, teach, learn, walkthrough, course</synonyms>
  <synonyms>strategy, tips, advice, tricks, technique, get better, improve, play better, play well, playing well,
    get good, secret, pointers, tactic, good at, master the, mastering, pro tip, hack</synonyms>
  <synonyms>hint, clue, suggest, suggestion, recommend, advise, nudge, assistance, assist</synonyms>
  <synonyms>stuck, stumped, stalled, dead end, deadlock, no idea, cant continue, cant find, cant see any,
    at a loss</synonyms>
  <synonyms>computer, ai, cpu, bot, machine, pc, robot</synonyms>
  <synonyms>friend, buddy, brother, sister, wife, husband, son, daughter, dad, mum, mom, colleague, person, human,
    somebody else, someone else, partner, girlfriend, boyfriend, mate of mine, opponent of flesh, family, grandson,
    granddaughter</synonyms>
  <synonyms>online, internet, network, lan, multiplayer, server, remote, web, wifi, cloud</synonyms>
  <synonyms>level, difficulty, skill</synonyms>
  <synonyms>hard, harder, hardest, difficult, tough, tougher, challenge, challenging, tricky, brutal,
    impossible to beat</synonyms>
  <synonyms>easy, easier, easiest, simple, simpler, gentle</synonyms>
  <synonyms>clock, timer, stopwatch, countdown, time, seconds, elapsed, duration, how long</synonyms>
  <synonyms>score, points</synonyms>
  <synonyms>high score, highscore, hiscore, hi score, leaderboard, leader board, scoreboard, best time, fastest time,
    top score, best score, top time, personal best, pb, hall of fame</synonyms>
  <synonyms>statistics, stats, results, track record, performance</synonyms>
  <synonyms>percent, percentage, rate, ratio, proportion, how often</synonyms>
  <synonyms>streak, in a row, consecutive</synonyms>
  <synonyms>odds, probability, chance, likelihood, likely, risk</synonyms>
  <synonyms>keys, keyboard, shortcut, short cut, hotkey, hot key, keybinding, key binding, keybind, accelerator,
    keystroke</synonyms>
  <synonyms>mouse, pointer, touchpad, trackpad, laptop</synonyms>
  <synonyms>button 2, right click, rightclick, right button, right mouse, rmb, secondary click,
    secondary button</synonyms>
  <synonyms>button 1, left click, leftclick, left button, left mouse, lmb, primary button</synonyms>
  <synonyms>double click, doubleclick, click twice, double tap</synonyms>
  <synonyms>left handed, lefty, left hand, lefthanded, southpaw</synonyms>
  <synonyms>settings, options, preferences, prefs, configuration, config, notebook, properties</synonyms>
  <synonyms>scheme, theme, skin, appearance, style, design, looks like, look and feel</synonyms>
  <synonyms>big, bigger, large, larger, enlarge, huge, increase, giant, biggest, expand, grow, blow it up, wider,
    taller</synonyms>
  <synonyms>biggest, largest, maximum, max, limit</synonyms>
  <synonyms>small, smaller, smallest, tiny, shrink, decrease, reduce, little, minuscule, microscopic, compact,
    narrow</synonyms>
  <synonyms>size, resize, dimensions</synonyms>
  <synonyms>scale, zoom, magnify, dpi, hidpi, 4k, retina, resolution</synonyms>
  <synonyms>screen, monitor</synonyms>
  <synonyms>text, font, letters, typeface, writing, lettering</synonyms>
  <synonyms>hard to see, hard to read, cant see, cant read, difficult to see, difficult to read, unreadable, illegible,
    eyesight, eyes, vision, sight, visually impaired</synonyms>
  <synonyms>fast, faster, fastest, quick, quicker, quickly, speed, hurry</synonyms>
  <synonyms>slow, slower, slowly, sluggish, forever, ages, too long, so long, lag</synonyms>
  <synonyms>sound, audio, noise, beep, sfx, volume, music, hear, speaker, loud</synonyms>
  <synonyms>mute, silence, silent, quiet, unmute</synonyms>
  <synonyms>picture, image, photo, bitmap, pic, photograph, jpg, jpeg, png, bmp, graphic, artwork</synonyms>
  <synonyms>folder, directory, location, path</synonyms>
  <synonyms>garbled, gibberish, mojibake, scrambled, strange characters, weird characters, funny characters</synonyms>
  <synonyms>strange, weird, odd, funny</synonyms>
  <synonyms>broken, damaged, corrupt, crash, bug, glitch, faulty, not working, doesnt work, buggy</synonyms>
  <synonyms>author, developer, creator, programmer, who made, who wrote, who created, who built, who invented,
    credits</synonyms>
  <synonyms>glossary, dictionary, terms, terminology, jargon, vocabulary, definitions, lingo</synonyms>
  <synonyms>always, every time, all the time, constantly, each time</synonyms>
  <synonyms>all, every, entire, whole, everything</synonyms>
  <synonyms>many, much, amount, quantity, count, total</synonyms>
  <synonyms>few, fewer, less</synonyms>
  <synonyms>more, extra, additional</synonyms>
  <synonyms>better, best, optimal, ideal, good</synonyms>
  <synonyms>bad, terrible, awful, rubbish, poor, suck, useless</synonyms>
  <synonyms>hate, dislike, dont like, tired of, sick of, fed up, bored</synonyms>
  <synonyms>ugly, boring, dull, prettier, nicer, pretty, beautiful</synonyms>
  <synonyms>top, upper, above</synonyms>
  <synonyms>bottom, lower, below, underneath, beneath</synonyms>
  <synonyms>finish, complete, end, ending</synonyms>
  <synonyms>window, screen</synonyms>
  <synonyms>must, have to, need to, required, mandatory, compulsory, necessary, obligatory, forced</synonyms>
  <synonyms>at once, simultaneously, together, same time, in one go</synonyms>
  <synonyms>instantly, immediately, right away, straight away</synonyms>
  <synonyms>difference, versus, vs, compare</synonyms>
  <synonyms>create, design, build my, generate</synonyms>
  <synonyms>confused, confusing, dont understand, dont get it, puzzled, clueless</synonyms>
  <synonyms>check, verify, confirm</synonyms>
  <synonyms>warn, warning, alert, notify</synonyms>
  <synonyms>escape, esc</synonyms>
  <synonyms>ctrl, control key</synonyms>
  <synonyms>name, username, nickname</synonyms>
  <synonyms>my child, my kid, year old, toddler, children, kids</synonyms>
  <synonyms>grandma, grandpa, grandmother, grandfather, granny, elderly, senior</synonyms>
  <synonyms>analysis, evaluate, evaluation, assess, assessment</synonyms>
  <synonyms>os 2, os2, warp</synonyms>
  <synonyms>number of, how many, amount of</synonyms>
  <synonyms for="random">rigged, fixed against me, predetermined</synonyms>

  <ask topic="keys">keyboard shortcuts; list of all keys; controls; what key does what; function keys;
    ctrl and alt combinations; key reference; cheat sheet; change or remap the keys; open the menus by keyboard;
    which buttons do I press; what do the F keys do; escape key; esc; enter key; tab key;
    is there a quicker way than the menus; what does F2 F3 or F10 do; wasd or vim keys</ask>
  <ask topic="using-help">how does the help work; what does F1 do; context help; what is this thing on the screen;
    close the help; navigate the manual; links; explain what I am pointing at; tooltips; how do I get help on something;
    go back to the previous help page; help window is in the way; what are the teal words</ask>
  <ask topic="viewer-search">search the help; find a topic; ask a question; help in a terminal</ask>
  <ask topic="viewer-print">print the help; print the manual</ask>
  <ask topic="viewer-copy">copy text from the help</ask>
  <ask topic="viewer-bookmark">bookmark a help page; favorite or favourite topic</ask>
  <ask topic="viewer-contents">table of contents; all help topics; chapters</ask>
  <ask topic="viewer-index">alphabetical list of subjects</ask>
  <ask topic="glossary">what do these words mean; list of terms</ask>
  <ask topic="product-dialog">version number; which release is this; about box; report a bug; license;
    what build am I running; check for updates; latest version</ask>
  <ask topic="credits">who made this game; author; original game and its history; is this the real IBM OS/2 one;
    copyright; where does it come from; is it free; who is behind this; who owns it; what year is it from;
    is this a remake or a clone; contact the developer</ask>
  <ask topic="system-menu">title bar buttons; squares in the corner of the window;
    icon at the top left of the window</ask>
  <ask topic="system-restore">leave full screen; unmaximize; normal window size again</ask>
  <ask topic="system-move">move the window; drag the window elsewhere</ask>
  <ask topic="system-size">resize the window; make the window bigger; smaller window; window does not fit the screen;
    the window is too small; the window is too big; stretch the window; part of the game is off the screen;
    game is too small</ask>
  <ask topic="system-minimize">hide the window; hide the game quickly; boss key; alt f9; panic button;
    window disappeared; my boss is coming; get it off the screen at once; put the window away;
    send it to the background</ask>
  <ask topic="system-maximize">full screen; make the window as big as possible; use the whole monitor;
    expand the window; it takes up little of my screen; F11</ask>
  <ask topic="system-close">close the window; where is the X button; no close button; alt f4</ask>
  <ask topic="exit">quit the game; close the program; stop playing; end the game; turn the game off; I am done;
    I want to stop; how do I get out of this; I have had enough; finish playing for today; log off; kill the program;
    leave without losing my game</ask>
  <ask topic="unfinished-games">get my previous game back; started a new game by accident; my game is gone;
    list of saved games; several games at once; resume an old game; where did the game I was playing go;
    go back to the game I abandoned; switch between games; recover a lost game; half finished games</ask>
  <ask topic="message-dialog">error message; cannot save; file is damaged; disk full; from a newer version;
    it shows an error; permission denied; could not read a file; warning at the start</ask>
  <ask topic="stored-files">where is my data stored; where are the settings saved; config file location; save folder;
    back up my scores; backup; transfer to a new computer; delete everything; factory reset; privacy;
    where are my files; where are my scores kept; which folder does it use;
    does it collect or send data; move my statistics to another machine; sync</ask>
  <ask topic="print-dialog">choose a printer; print to a file; paper size</ask>
  <ask topic="notebook-default">restore the default settings; reset the options; original settings back;
    factory settings; I messed up the settings; put everything back as it was; undo my changes to the options</ask>
  <ask topic="setting-scheme">dark mode; night mode; dark theme; change the theme; change the colors; too bright;
    high contrast; color blind; colorblind; colourblind; accessibility; hard to see; change the font;
    ugly, blocky or pixelated text; modern look; retro look; smooth fonts; black background; light mode; hurts my eyes;
    white is glaring; bad eyesight; low vision; invert the colors; colors are hard to tell apart;
    it looks old fashioned; everything is gray; nicer appearance; black and white; antialiasing;
    the font is hard to read</ask>
  <ask topic="setting-scale">everything is too small; make everything bigger; bigger text; text is too small; font size;
    zoom in; zoom out; high resolution screen; menus are tiny; hard to read; too big; interface size; ui scaling;
    I cannot read the writing; I have to squint; for an elderly player; larger print; the buttons are tiny;
    double the size; 200%; looks small on my laptop; blurry</ask>
  <ask topic="setting-frame">normal title bar; native window decorations; window border; use my window manager;
    X button; match my other windows; old fashioned title bar; borderless</ask>
  <ask topic="setting-language">change the language; other languages; translation; German, French, Spanish;
    is it available in Russian or Chinese or Italian; back to English; wrong language; boxes instead of letters</ask>
  <ask topic="lacks">play online; multiplayer;
    phone, tablet, Android; Windows or Mac; daily challenge; achievements; ads; account or login;
    gamepad, joystick or controller; mobile app;
    iphone or ipad; play in a browser; does it need an internet connection; works offline; compete with other people;
    global ranking; sign in; trophies or badges; in-app purchases</ask>
</book>
