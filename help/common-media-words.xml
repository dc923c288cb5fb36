<?xml version="1.0" encoding="UTF-8"?>
<!-- Players' words for the topics of common-media.xml: see docs/help-search.md. -->
<book version="1">
  <synonyms>background, wallpaper, backdrop, felt, baize, cloth, tabletop</synonyms>
  <synonyms>animation, animate, glide, slide, fly, motion, effects</synonyms>

  <ask topic="background-page">change the background; change the table; different backdrop</ask>
  <ask topic="background-color">change the background color; table color; green background; make the table blue;
    I would prefer another color of table; red or black table; tired of the green; color behind the game</ask>
  <ask topic="background-bitmap">my own picture as the background; set a wallpaper; remove the background image;
    use a photo behind the game; put my cat or my family on the table; wood texture</ask>
  <ask topic="background-placing">background picture repeats; stretch or fit the wallpaper; picture is cut off</ask>
  <ask topic="color-dialog">color picker; rgb</ask>
  <ask topic="sound-page">sound effects; no sound; cannot hear anything; volume; too loud; sound settings; music;
    too quiet; make it louder; sound is not working; headphones; background music</ask>
  <ask topic="sound-switch">mute; turn the sound off; turn the sound on; stop the noise; stop making that noise;
    play in silence; the sounds are irritating; no beeping; get the sound back; I am at work</ask>
  <ask topic="sound-event">turn off just one sound</ask>
  <ask topic="sound-file">custom sounds; change a sound; use my own wav or mp3</ask>
  <ask topic="set-page">other graphics; install a set; mods; add-ons; plugins</ask>
  <ask topic="set-open">load a set; use the original OS/2 Warp graphics; install a dll</ask>
  <ask topic="set-making">create my own set; draw my own graphics; design a custom set; unpack</ask>
  <ask topic="media-files">supported picture and sound formats; file is too large; my picture will not load;
    gif, svg or webp</ask>
  <ask topic="menu-bar">the menu is gone; get the menu bar back; hide the menu; show the menus; no menu at the top;
    toolbar; the top bar vanished; Game and Options are missing; cannot reach the menus; cleaner window</ask>
</book>
