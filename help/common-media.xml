<?xml version="1.0" encoding="UTF-8"?>
<!-- The notebook pages that Klondike and Chess share. -->
<book version="1">
  <topic id="background-page" title="Background Page">
    <index term="background"/>
    <p>Use this page to choose the background of the game: a <link to="background-color">color</link>, or a
      <link to="background-bitmap">bitmap</link> of your own. The small picture shows the result.</p>
    <p>This is the Background page of <link command="settings">Options, Settings</link>.</p>
    <topic id="background-color" title="Background Color">
      <index term="color" sub="of the background"/>
      <p>Select this button to open the <link to="color-dialog">Color</link> dialog. The color also shows around a
        centered bitmap, and through the transparent parts of a bitmap.</p>
      <p>It is on the Background page of <link command="settings">Options, Settings</link>.</p>
    </topic>
    <topic id="background-bitmap" title="Background Bitmap">
      <index term="background" sub="bitmap"/>
      <index term="dropping files" sub="background"/>
      <p>Select <b>Open...</b> to choose a <link to="media-files">BMP, PNG or JPEG picture</link>. You can also
        drag one from your file manager, and drop it on this page or on the game's background.</p>
      <p>Select <b>Remove</b> to go back to the plain color.</p>
      <p>It is on the Background page of <link command="settings">Options, Settings</link>.</p>
    </topic>
    <topic id="background-placing" title="Tiled, Centered or Scaled">
      <index term="background" sub="tiled, centered or scaled"/>
      <table>
        <tr><th>Tiled</th><td>Repeats the bitmap from the top left corner.</td></tr>
        <tr><th>Centered</th><td>Shows it once, at its own size, in the middle.</td></tr>
        <tr><th>Scaled</th><td>Fills the window with it. It keeps its proportions, so two edges may be cut off.</td></tr>
      </table>
      <p>These choices are grayed until you have chosen a bitmap.</p>
    </topic>
  </topic>

  <topic id="color-dialog" title="Choosing a Color">
    <index term="color" sub="choosing"/>
    <p>Pick a color from the <link to="color-palette">palette</link>, or <link to="color-amounts">mix your
      own</link>. The game shows it at once. <b>Ok</b> keeps it, and <b>Cancel</b> brings the old one back.</p>
    <topic id="color-palette" title="Color Palette">
      <p>Click a color, or move to it with the arrow keys. The chosen one has a thick frame.</p>
    </topic>
    <topic id="color-amounts" title="Red, Green and Blue">
      <p>Set each amount from 0 to 255 with its slider, or type it. Set all three to 0 for black, or to 255 for white.
        The box at the right shows the result.</p>
    </topic>
  </topic>

  <topic id="sound-page" title="Sound Page">
    <index term="sounds"/>
    <p>Each line is something that happens in the game. You can <link to="sound-event">switch its sound off</link>,
      <link to="sound-try">try it</link>, or <link to="sound-file">replace it</link> with your own.</p>
    <p>If you hear nothing, check your desktop's volume. With PulseAudio or PipeWire, install the package
      <i>libcanberra-pulse</i>. Without a sound device the game is silent.</p>
    <p>This is the Sound page of <link command="settings">Options, Settings</link>.</p>
    <topic id="sound-switch" title="Play Sounds">
      <index term="sounds" sub="switching off"/>
      <p>Switch this off to silence the game. Your choices for each event are kept.</p>
    </topic>
    <topic id="sound-event" title="Sound for an Event">
      <p>Clear the box to silence only this event. The boxes are grayed while <link to="sound-switch">Play
        sounds</link> is off.</p>
    </topic>
    <topic id="sound-try" title="Try">
      <p>Plays the sound of this line, even if it is switched off.</p>
    </topic>
    <topic id="sound-file" title="Your Own Sound">
      <index term="sounds" sub="your own"/>
      <index term="dropping files" sub="sound"/>
      <p>Select <b>File...</b> to choose a <link to="media-files">WAV, Ogg, FLAC or MP3 file</link> for this event,
        or drop one on its line. It plays once, and its name is shown instead of <i>Standard</i>.</p>
      <p>It is on the Sound page of <link command="settings">Options, Settings</link>.</p>
    </topic>
    <topic id="sound-reset" title="Reset a Sound">
      <p>Brings back the standard sound for this event.</p>
    </topic>
  </topic>

  <topic id="set-page" title="Alternate Sets">
    <index term="sets"/>
    <p>A set replaces some or all of the game's pictures. Any picture that it does not have comes from the standard set.
      You can
      <link to="set-open">open</link> a library from OS/2 Warp, or <link to="set-making">make a set</link> of your
      own.</p>
    <topic id="set-preview" title="Name and Preview">
      <p>These show the name of the set in use, and some of its pictures.</p>
    </topic>
    <topic id="set-open" title="Opening a Set">
      <index term="sets" sub="opening"/>
      <index term="DLL"/>
      <index term="dropping files" sub="set"/>
      <p>Select <b>Open...</b>, and then do one of these:</p>
      <ul>
        <li>Choose a Warp library, usually named CARD????.DLL or CHES????.DLL. It is only read, and never run.</li>
        <li>Go into a set's folder, and select <b>This folder</b>.</li>
      </ul>
      <p>You can also drop a library or a folder on the page.</p>
    </topic>
    <topic id="set-reset" title="Reset the Set">
      <p>Brings back the standard set.</p>
    </topic>
    <topic id="set-making" title="Making a Set">
      <index term="sets" sub="making"/>
      <p>Put <link to="media-files">pictures</link> of any size in a folder, each named by its number, such as
        4411.png for the queen of hearts.</p>
      <table>
        <tr><th>Picture numbers</th><th>Pictures</th></tr>
        <tr><td>4401-4413</td><td>Hearts, from the 2 up to the ace</td></tr>
        <tr><td>4414-4452</td><td>Spades, diamonds and clubs, in the same way</td></tr>
        <tr><td>4201-4209</td><td>The nine card backs</td></tr>
        <tr><td>1-6, 7-12</td><td>White, then black, 3D pawn, knight, bishop, rook, queen and king</td></tr>
        <tr><td>13-18, 19-24</td><td>The same in 2D</td></tr>
      </table>
      <p>The set has the name of its folder, unless a file <b>set.xml</b> in it gives another:</p>
      <p>&lt;set version="1"&gt;&lt;name&gt;My set&lt;/name&gt;&lt;/set&gt;</p>
      <p>If your pictures show whole cards, add &lt;faces&gt;whole&lt;/faces&gt; after the name. If they show only the
        middle of each card, add &lt;faces&gt;middle&lt;/faces&gt;, and the game draws the rank and the suit. If you add
        neither, the game works it out from the pictures.</p>
      <p>To start from a Warp library, run <b>klondike unpack FILE DIR</b> or <b>os2chess unpack FILE DIR</b> in a
        terminal. After you change a set, open it again.</p>
    </topic>
  </topic>

  <topic id="media-files" title="Your Own Files">
    <index term="pictures"/>
    <index term="limits" sub="pictures, sets and sounds"/>
    <p>The game reads BMP (OS/2 and Windows), PNG and JPEG pictures, and WAV, Ogg, FLAC and MP3 sounds. It keeps a
      copy of what you choose, so you can move or delete your file.</p>
    <p>If a file is damaged or too large, a message tells you why, and your previous choice is kept.</p>
    <table>
      <tr><th>A file</th><td>Up to 64 MiB</td></tr>
      <tr><th>A picture</th><td>Up to 8,192 pixels a side</td></tr>
      <tr><th>A set</th><td>Up to 256 MiB unpacked</td></tr>
      <tr><th>A sound</th><td>Up to 64 MiB unpacked</td></tr>
    </table>
  </topic>
</book>
