<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <topic id="settings" for="the Settings notebook">
    <index term="settings"/>
    <p>Open the <link command="settings">notebook</link> from the Options menu or the background's popup menu. Changes
      apply at once, and are saved. On each page, <b>Undo</b> restores the settings that you had when you opened the
      notebook, and <b>Default</b> restores the original ones.</p>
    <table>
      <tr><th>Page</th><th>Settings</th></tr>
      <tr><td><link to="play-page">Play</link></td><td>The engine</td></tr>
      <tr><td><link to="view-page">View</link></td><td>2D or 3D, marks, animation and the parts of the window</td></tr>
      <tr><td><link to="pieces-page">Pieces</link></td><td>The piece set</td></tr>
      <tr><td><link to="colors-page">Colors</link></td><td>The colors of the pieces and the squares</td></tr>
      <tr><td><link to="background-page">Background</link></td><td>The color or picture behind the board</td></tr>
      <tr><td><link to="sound-page">Sound</link></td><td>The sounds of a move, a capture, a check, an illegal move and the end of a game</td></tr>
      <tr><td><link to="look-page">Look</link></td><td>The scheme, the scale, the frame and the language of the windows</td></tr>
    </table>
    <topic id="play-page" for="the Play page">
      <p>This page chooses the computer's <link to="engine">engine</link>. Your side, the level and the clocks are in
        <link to="new-game-dialog">New game with options</link>.</p>
    </topic>
    <topic id="view-page" for="the View page">
      <p>This page chooses the <link to="views">view</link>, the <link to="marks">marks on the squares</link>, which
        <link to="flip">side is at the bottom</link>, the speed of the <link to="animation">animation</link>, and the parts of the
        window.</p>
      <topic id="animation" for="Animation">
        <index term="animation"/>
        <p>Sets how fast a piece glides to its new square. For no animation, move the slider all the way to the right.
          The clocks do not run while a piece is moving.</p>
        <p>It is on the View page of <link command="settings">Options, Settings</link>.</p>
      </topic>
    </topic>
    <topic id="pieces-page" for="the Pieces page">
      <index term="piece sets"/>
      <index term="CHES????.DLL"/>
      <p>This page shows the piece set and its name. Choose another, or drop one here or on the main window. A set is a DLL file from OS/2 Warp, such as CHESBAND.DLL, or a <link to="set-making">folder of pictures</link> with these numbers:</p>
      <table>
        <tr><th>Pictures</th><th>Pawn, knight, bishop, rook, queen and king</th></tr>
        <tr><td>1 to 6</td><td>White, 3D</td></tr>
        <tr><td>7 to 12</td><td>Black, 3D</td></tr>
        <tr><td>13 to 18</td><td>White, 2D</td></tr>
        <tr><td>19 to 24</td><td>Black, 2D</td></tr>
      </table>
      <p>A picture can be any size. It is fitted into a square or, in 3D, a space twice as high. The color of its
        lower left pixel is transparent, so a piece can have holes and separate parts.</p>
      <p>Gray pieces are tinted with <link to="piece-colors">your colors</link>. If a black piece is missing, a darkened
        copy of the white one is used. Anything else that is missing comes from the standard pieces.</p>
      <p>This is the Pieces page of <link command="settings">Options, Settings</link>.</p>
    </topic>
    <topic id="colors-page" for="the Colors page">
      <index term="colors"/>
      <p>Each of the four buttons shows a color, of <link to="piece-colors">pieces</link> or of
        <link to="square-colors">squares</link>. Press it to choose another.</p>
      <p>This is the Colors page of <link command="settings">Options, Settings</link>.</p>
      <topic id="piece-colors" for="the pieces' colors">
        <p>Chooses the color of one side's pieces. It has no effect on a
          <link to="pieces-page">piece set</link> that has its own colors.</p>
        <p>It is on the Colors page of <link command="settings">Options, Settings</link>.</p>
      </topic>
      <topic id="square-colors" for="the squares' colors">
        <p>Chooses the color of the light or the dark squares. The edge of the board is a darker shade of the dark squares.</p>
        <p>It is on the Colors page of <link command="settings">Options, Settings</link>.</p>
      </topic>
    </topic>
    <topic id="look-page" for="the Look page">
      <p>This page chooses the <link to="setting-scheme">scheme</link>, the <link to="setting-scale">scale</link>, the
        <link to="setting-frame">frame</link> and the <link to="setting-language">language</link> of the windows. The board
        has <link to="colors-page">colors</link> of its own.</p>
    </topic>
  </topic>
</book>
