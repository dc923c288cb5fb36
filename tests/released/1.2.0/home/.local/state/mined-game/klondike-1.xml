<?xml version="1.0"?>
<klondike-save version="1" id="14382956364932637662" moved="1798904208116" summary="Deal 2, 136 moves, 48 cards home">
    <rules draw="1" passes="3" scoring="vegas" timed="yes"/>
    <pack deal="2">QD QC KC 3C 4C 2C KD 5C 4D JD JS 6H QS 6D 2D 9C TD JC 8C 6C 8S 4S 5D QH 7S 9D KS 7C 6S 4H AC 8H AH 9S TC 2S 3S TS 9H 2H 3H AD 7H 3D 5H 8D KH 7D AS 5S TH JH</pack>
    <moves played="157" ms="3516">
        <move ms="0">4S&gt;6</move>
        <move ms="0" automatic="yes">T7</move>
        <move ms="32">8S&gt;3</move>
        <move ms="32" automatic="yes">T7</move>
        <move ms="64">QH&gt;2</move>
        <move ms="65" automatic="yes">T5</move>
        <move ms="107">JC&gt;2</move>
        <move ms="107" automatic="yes">T5</move>
        <move ms="140">6D&gt;1</move>
        <move ms="140" automatic="yes">T5</move>
        <move ms="158">D</move>
        <move ms="174">D</move>
        <move ms="191">D</move>
        <move ms="225">AC&gt;F1</move>
        <move ms="238">D</move>
        <move ms="254">D</move>
        <move ms="284">AH&gt;F2</move>
        <move ms="297">D</move>
        <move ms="315">D</move>
        <move ms="332">D</move>
        <move ms="351">D</move>
        <move ms="364">D</move>
        <move ms="388">D</move>
        <move ms="405">D</move>
        <move ms="444">2H&gt;F2</move>
        <move ms="460">D</move>
        <move ms="480">D</move>
        <move ms="512">AD&gt;F3</move>
        <move ms="525">D</move>
        <move ms="542">D</move>
        <move ms="555">D</move>
        <move ms="570">D</move>
        <move ms="584">D</move>
        <move ms="600">D</move>
        <move ms="614">D</move>
        <move ms="643">AS&gt;F4</move>
        <move ms="660">D</move>
        <move ms="692">5S&gt;1</move>
        <move ms="721">4D&gt;1</move>
        <move ms="721" automatic="yes">T5</move>
        <move ms="733">D</move>
        <move ms="749">D</move>
        <move ms="762">D</move>
        <move ms="775">D</move>
        <move ms="792">D</move>
        <move ms="804">D</move>
        <move ms="818">D</move>
        <move ms="832">D</move>
        <move ms="848">D</move>
        <move ms="873">2S&gt;F4</move>
        <move ms="892">D</move>
        <move ms="921">3S&gt;F4</move>
        <move ms="934">D</move>
        <move ms="953">D</move>
        <move ms="968">D</move>
        <move ms="994">3H&gt;F2</move>
        <move ms="1012">D</move>
        <move ms="1042">7H&gt;3</move>
        <move ms="1056">D</move>
        <move ms="1083">3D&gt;6</move>
        <move ms="1102">D</move>
        <move ms="1115">D</move>
        <move ms="1132">D</move>
        <move ms="1145">D</move>
        <move ms="1174">7D&gt;7</move>
        <move ms="1187">D</move>
        <move ms="1202">D</move>
        <move ms="1218">D</move>
        <move ms="1233">D</move>
        <move ms="1262">6S&gt;3</move>
        <move ms="1295">5D&gt;3</move>
        <move ms="1295" automatic="yes">T6</move>
        <move ms="1320">6C&gt;7</move>
        <move ms="1320" automatic="yes">T6</move>
        <move ms="1347">TD&gt;2</move>
        <move ms="1347" automatic="yes">T6</move>
        <move ms="1364">D</move>
        <move ms="1393">4H&gt;F2</move>
        <move ms="1408">D</move>
        <move ms="1424">D</move>
        <move ms="1454">9S&gt;2</move>
        <move ms="1485">8H&gt;2</move>
        <move ms="1520">7S&gt;2</move>
        <move ms="1520" automatic="yes">T4</move>
        <move ms="1552">2D&gt;F3</move>
        <move ms="1552" automatic="yes">T4</move>
        <move ms="1577">3D&gt;F3</move>
        <move ms="1603">4S&gt;F4</move>
        <move ms="1628">JD&gt;6</move>
        <move ms="1628" automatic="yes">T4</move>
        <move ms="1642">D</move>
        <move ms="1674">TC&gt;6</move>
        <move ms="1702">9D&gt;6</move>
        <move ms="1703" automatic="yes">T3</move>
        <move ms="1736">4D&gt;F3</move>
        <move ms="1765">5D&gt;F3</move>
        <move ms="1791">5S&gt;F4</move>
        <move ms="1817">6S&gt;F4</move>
        <move ms="1848">6D&gt;F3</move>
        <move ms="1888">6C&gt;6</move>
        <move ms="1918">7D&gt;F3</move>
        <move ms="1951">7S&gt;F4</move>
        <move ms="1992">7H&gt;7</move>
        <move ms="2023">8S&gt;F4</move>
        <move ms="2051">8C&gt;6</move>
        <move ms="2051" automatic="yes">T7</move>
        <move ms="2078">8H&gt;7</move>
        <move ms="2108">9S&gt;F4</move>
        <move ms="2137">9C&gt;2</move>
        <move ms="2137" automatic="yes">T7</move>
        <move ms="2166">6H&gt;1</move>
        <move ms="2166" automatic="yes">T7</move>
        <move ms="2198">QS&gt;7</move>
        <move ms="2198" automatic="yes">T6</move>
        <move ms="2224">5C&gt;1</move>
        <move ms="2224" automatic="yes">T6</move>
        <move ms="2255">7C&gt;2</move>
        <move ms="2287">KS&gt;1</move>
        <move ms="2287" automatic="yes">T2</move>
        <move ms="2306">2C&gt;F1</move>
        <move ms="2333">3C&gt;F1</move>
        <move ms="2361">KD&gt;2</move>
        <move ms="2361" automatic="yes">T7</move>
        <move ms="2385">JS&gt;7</move>
        <move ms="2385" automatic="yes">T3</move>
        <move ms="2410">4C&gt;F1</move>
        <move ms="2438">5C&gt;F1</move>
        <move ms="2464">6C&gt;F1</move>
        <move ms="2481">D</move>
        <move ms="2496">D</move>
        <move ms="2502">D</move>
        <move ms="2532">5H&gt;F2</move>
        <move ms="2556">6H&gt;F2</move>
        <move ms="2584">7H&gt;F2</move>
        <move ms="2612">7C&gt;F1</move>
        <move ms="2640">8C&gt;F1</move>
        <move ms="2670">8H&gt;F2</move>
        <move ms="2698">9C&gt;F1</move>
        <move ms="2722">9H&gt;F2</move>
        <move ms="2736">D</move>
        <move ms="2763">8D&gt;F3</move>
        <move ms="2796">9D&gt;F3</move>
        <move ms="2824">TC&gt;F1</move>
        <move ms="2850">TD&gt;F3</move>
        <move ms="2874">JD&gt;F3</move>
        <move ms="2912">JC&gt;F1</move>
        <move ms="2938">TS&gt;F4</move>
        <move ms="2972">JS&gt;F4</move>
        <move ms="3007">QD&gt;F3</move>
        <move ms="3022">D</move>
        <move ms="3044">D</move>
        <move ms="3067">TH&gt;F2</move>
        <move ms="3096">QC&gt;F1</move>
        <move ms="3125">QS&gt;F4</move>
        <move ms="3151">KD&gt;F3</move>
        <move ms="3174">D</move>
        <move ms="3204">JH&gt;F2</move>
        <move ms="3234">QH&gt;F2</move>
        <move ms="3264">KC&gt;F1</move>
        <move ms="3294">KS&gt;F4</move>
    </moves>
</klondike-save>
