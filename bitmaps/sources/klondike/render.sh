#!/usr/bin/env bash
# Renders bitmaps/klondike from this folder. Needs the packages librsvg2-bin and pngquant.
# Each source is a list of SVG shapes with ids; a picture is one of them in a page of its own.
set -euo pipefail
cd "$(dirname "$0")"

# render NAME WIDTH VIEW_BOX SOURCE CONTENT
render() {
    {
        echo "<svg xmlns='http://www.w3.org/2000/svg' viewBox='$3'>"
        sed '/^<\/\?svg/d' suits.svg "$4"
        echo "$5</svg>"
    } | rsvg-convert --width "$2" | pngquant --nofs --speed 1 --strip 128 >"../../klondike/$1.png"
}

# courts SUIT ID_OF_JACK INK MAIN_COLOUR SECOND_COLOUR GROUND HAIR_OF_JACK HAIR_OF_QUEEN HAIR_OF_KING
# They go into $folder.
courts() {
    local id=$2 hair=("${@:7}") rank
    for rank in jack queen king; do
        render "$folder/$id" 324 '-162 0 324 540' courts.svg "
            <style>.ink{fill:$3} .main{fill:$4} .second{fill:$5} .ground{fill:$6} .hair{fill:${hair[id - $2]}}
                .main-line{stroke:$4} .second-line{stroke:$5}</style>
            <defs><use id='pip' href='#$1'/><use id='figure' href='#$rank-$1'/></defs><use href='#court'/>"
        id=$((id + 1))
    done
}

folder=.
courts heart 4410 '#C8102E' '#CC1B35' '#27509F' '#FFF3E4' '#F0C25A' '#E9A93C' '#F1EEE8'
courts spade 4423 '#1A1A24' '#22408C' '#C8203A' '#EAF1FB' '#8A5430' '#3D3548' '#C5CAD6'
courts diamond 4436 '#C8102E' '#DB4420' '#17705F' '#FFF6DC' '#6E4228' '#B9532A' '#E3AC4E'
courts club 4449 '#1A1A24' '#14664F' '#5A3590' '#EBF5EA' '#D07A34' '#7A4A2C' '#94603A'

folder=four-colors
mkdir -p "../../klondike/$folder"
courts diamond 4436 '#B04E00' '#E87A14' '#17705F' '#FFF6DC' '#6E4228' '#B9532A' '#E3AC4E'
courts club 4449 '#1446C8' '#2A6AE0' '#5A3590' '#EBF5EA' '#D07A34' '#7A4A2C' '#94603A'

render 4426 324 '-162 -270 324 540' ace.svg "<use href='#ace'/>"

for back in 1 2 3 4 5 6 7 8 9; do
    render "420$back" 360 '-180 -270 360 540' backs.svg "<use href='#back-$back'/>"
done

for size in 16 32 48 64 128 256; do
    render "icon-$size" "$size" '0 0 64 64' icon.svg "<use href='#$([ "$size" = 16 ] && echo small-)icon'/>"
done
