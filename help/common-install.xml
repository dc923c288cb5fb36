<?xml version="1.0" encoding="UTF-8"?>
<!-- Every book includes this. docs/installer.md has the details. -->
<book version="1">
  <topic id="installing" title="Installing the games">
    <index term="Installing"/>
    <ask>install the game; how do I install it on another computer; set it up; installer; install for all users;
      install only one game; add the other games; command not found; not in my applications menu; deb package;
      build from source; which Linux does it need; system requirements; give it to a friend</ask>
    <p>Mined Game, Klondike and Chess are installed together. They run on Debian 12 and 13. Open a terminal in the
      folder that holds your download, and run the command for that kind of download:</p>
    <table>
      <tr><th>You have</th><th>Command to run</th></tr>
      <tr><td>The source code</td><td>installer/install.sh</td></tr>
      <tr><td>A .tar.gz file, unpacked</td><td>./install.sh</td></tr>
      <tr><td>A .deb file</td><td>sudo apt install ./mined-game_*.deb</td></tr>
    </table>
    <p>The first two install the games for you alone, in the folder ~/.local. If the games need a package that you do
      not have, the installer asks before installing it. To install only some of the games, name them, as in
      <b>--games mined,chess</b>.</p>
    <p>Then start a game from your desktop's menu, or type <b>mined</b>, <b>klondike</b> or <b>os2chess</b> in a
      terminal. If the terminal cannot find the command, put <b>~/.local/bin/</b> in front of it.</p>
    <p>You can also <link to="updating">update</link> or <link to="uninstalling">remove</link> the games.</p>

    <topic id="updating" title="Updating the games">
      <index term="Updating"/>
      <index term="Installing" sub="a new version"/>
      <ask>update; upgrade; get the latest version; is there a newer version; check for updates; automatic updates;
        go back to the old version; downgrade; roll back an update; reinstall; repair the installation;
        files of the program are missing; will I lose my scores if I update</ask>
      <p>The games never look for updates, because they do not use the network. To update them, get the new version
        and <link to="installing">install it</link> in the same way as before. It replaces the old one. Your
        settings, scores and saved games are kept.</p>
      <p>If you used install.sh, you also have these commands:</p>
      <table>
        <tr><th>mined-setup --status</th><td>Shows your version, and checks for damaged or missing files. Install
          again to repair them</td></tr>
        <tr><th>mined-setup --restore</th><td>Brings back the version that you had before</td></tr>
      </table>
    </topic>

    <topic id="uninstalling" title="Removing the games">
      <index term="Uninstalling"/>
      <index term="Removing the games"/>
      <ask>uninstall; get rid of this program; remove the game from my computer; delete the app; deinstall;
        remove the software; I do not want it any more; take it off my machine; remove it completely;
        uninstall the application; remove just one of the games; free up disk space</ask>
      <p>To uninstall the games, run <b>mined-setup --uninstall</b> in a terminal. If the terminal cannot find that
        command, try <b>~/.local/bin/mined-setup --uninstall</b>.</p>
      <p>If you installed a .deb file, run <b>sudo apt remove mined-game</b> instead.</p>
      <p>Your settings, scores and saved games stay, in case you come back. To remove those too, delete
        <link to="stored-files">their three folders</link>.</p>
      <p>To remove just one game, <link to="installing">run install.sh again</link> and name the games that you want to
        keep, as in <b>--games mined,chess</b>.</p>
    </topic>
  </topic>
</book>
