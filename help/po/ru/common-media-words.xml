<?xml version="1.0" encoding="UTF-8"?>
<!-- Russian players' words for pictures and sounds. Model-written. Only the search reads them: see docs/help-search.md. -->
<book version="1">
  <ask topic="background-page">поменять фон; задний план; оформление стола; сукно</ask>
  <ask topic="background-color">цвет стола; цвет фона; надоел зелёный фон</ask>
  <ask topic="background-bitmap">своя картинка на фон; поставить фото на стол; обои</ask>
  <ask topic="background-placing">картинка повторяется; растянуть фон; замостить</ask>
  <ask topic="sound-page">нет звука; не слышно; громкость; звуковые эффекты; музыка</ask>
  <ask topic="sound-switch">выключить звук; без звука; убрать звуки; тишина; включить звук; раздражают звуки</ask>
  <ask topic="sound-event">отключить один звук</ask>
  <ask topic="sound-file">свой звук; заменить звук; поставить mp3</ask>
  <ask topic="set-open">загрузить набор; открыть DLL из Warp</ask>
  <ask topic="set-making">нарисовать свой набор; сделать свою колоду; свои картинки для фигур или карт</ask>
  <ask topic="media-files">какие форматы картинок и звуков; файл слишком большой</ask>
  <ask topic="menu-bar">пропало меню; вернуть меню; исчезла строка меню; скрыть меню</ask>
</book>
