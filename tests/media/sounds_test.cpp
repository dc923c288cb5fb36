#include "desk/media/sounds.h"

#include <sndfile.h>

#include "desk/media/sound_file.h"
#include "media/helpers.h"
#include "support/sound_capture.h"

namespace media_test {
namespace {

std::string our_sound(const std::string& name) {
    return test::source_file("sounds/" + name + ".wav");
}

// Our winning tune in another format.
std::string tune_as(int format) {
    const test::TempFolder folder;
    const desk::Sound tune = desk::read_sound(our_sound("klondike/win"));
    std::vector<float> levels;
    levels.reserve(tune.samples.size());
    for (const std::int16_t sample : tune.samples) levels.push_back(static_cast<float>(sample) / 32768);
    SF_INFO info{0, tune.rate, 1, format, 0, 0};
    SNDFILE* file = sf_open((folder / "tune").c_str(), SFM_WRITE, &info);
    sf_write_float(file, levels.data(), std::ssize(levels));
    sf_close(file);
    return test::read(folder / "tune");
}

struct Listener : Player {
    test::SoundCapture capture;
    WithEnvironment device{capture.environment()};
    desk::Sounds sounds{files, {{"flip", "Flip"}, {"drop", "Drop"}}};
    const desk::SoundEvent& flip = sounds.events().front();
};

TEST(SoundFile, OursAreShortAndNeitherFaintNorClipped) {
    for (const char* name :
         {"klondike/deal", "klondike/flip", "klondike/drop", "klondike/illegal", "klondike/win", "chess/move",
          "chess/capture", "chess/check", "chess/illegal", "chess/end"}) {
        const desk::Sound sound = desk::read_sound(our_sound(name));
        EXPECT_LT(std::ssize(sound.samples), 2 * sound.rate) << name;
        EXPECT_THAT(*std::max_element(sound.samples.begin(), sound.samples.end()),
                    AllOf(testing::Gt(4000), testing::Lt(20000)))
            << name;
        EXPECT_LT(std::abs(sound.samples.back()), 50) << name << " ends with a click";
        EXPECT_EQ(desk::encode_wave(sound), test::read(our_sound(name)));
    }
}

TEST(SoundFile, ReadsTheUsualFormatsAndInventsNothingForOneThatIsCutOff) {
    const desk::Sound tune = desk::read_sound(our_sound("klondike/win"));
    for (const int format : {SF_FORMAT_WAV | SF_FORMAT_PCM_U8, SF_FORMAT_WAV | SF_FORMAT_PCM_24,
                             SF_FORMAT_WAV | SF_FORMAT_FLOAT, SF_FORMAT_WAV | SF_FORMAT_ULAW,
                             SF_FORMAT_WAV | SF_FORMAT_IMA_ADPCM, SF_FORMAT_FLAC | SF_FORMAT_PCM_16,
                             SF_FORMAT_OGG | SF_FORMAT_VORBIS, SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III}) {
        const std::string bytes = tune_as(format);
        const desk::Sound sound = desk::decode_sound(bytes);
        ASSERT_GE(sound.samples.size(), tune.samples.size());
        for (std::size_t at = 1000; at < 5000; at += 777)
            EXPECT_NEAR(sound.samples[at], tune.samples[at], 800) << format;
        EXPECT_NE(error_of([&] { desk::decode_sound(bytes.substr(0, 30)); }), "no error") << format;
        // Whether half a file is refused or read is up to libsndfile, and differs between its versions.
        desk::Sound half;
        error_of([&] { half = desk::decode_sound(bytes.substr(0, bytes.size() / 2)); });
        EXPECT_LT(half.samples.size(), sound.samples.size()) << format;
    }
}

TEST(SoundFile, TellsTheCause) {
    const auto error = [](const std::string& bytes) { return error_of([&] { desk::decode_sound(bytes); }); };
    EXPECT_THAT(error("this is a text, and no sound"), HasSubstr("not a WAV"));
    EXPECT_THAT(error(desk::encode_wave({8000, 1, {}})), HasSubstr("holds no sound"));
    EXPECT_THAT(error(desk::encode_wave({8000, 0, {1, 2}})), HasSubstr("damaged"));
    EXPECT_EQ(error(desk::encode_wave({384000, 1, {1, 2}})), "no error");
    EXPECT_THAT(error(desk::encode_wave({384001, 1, {1, 2}})), HasSubstr("limit is 384000"));
    std::string flac = tune_as(SF_FORMAT_FLAC | SF_FORMAT_PCM_16);
    flac[22] = 0x7F;  // the high byte of its length
    EXPECT_THAT(error(flac), HasSubstr("64 MiB"));
}

TEST(Sounds, AnEventReachesTheDevice) {
    Listener player;
    player.sounds.play("flip");
    player.sounds.play("drop");
    EXPECT_TRUE(player.capture.hears(our_sound("klondike/flip")));
    EXPECT_TRUE(player.capture.hears(our_sound("klondike/drop")));
}

TEST(Sounds, TheDriverOutlivesTheSpeakerForTheSakeOfItsThreads) {
    {
        Listener player;
        player.sounds.play("flip");
        ASSERT_TRUE(player.capture.hears(our_sound("klondike/flip")));
    }
    EXPECT_THAT(test::read("/proc/self/maps"), HasSubstr("libcanberra-alsa"));
}

TEST(Sounds, WhatIsSwitchedOffPlaysOnlyWhenTried) {
    Listener player;
    player.settings.set(desk::sound_setting, false);
    player.sounds.play("flip");
    player.settings.set(desk::sound_setting, true);
    player.settings.set(player.flip.on(), false);
    player.sounds.play("flip");
    player.sounds.play("drop");
    ASSERT_TRUE(player.capture.hears(our_sound("klondike/drop")));
    EXPECT_FALSE(player.capture.holds(our_sound("klondike/flip")));
    player.sounds.try_out(player.flip);
    EXPECT_TRUE(player.capture.hears(our_sound("klondike/flip")));
}

TEST(Sounds, ThePlayersOwnReplacesOursAndADamagedOneDoesNot) {
    Listener player;
    player.files.choosing_sound(player.flip.file())(
        player.home.write("tune.wav", tune_as(SF_FORMAT_WAV | SF_FORMAT_FLOAT)))();
    const std::string cut = player.home.write("tune.wav", test::read(our_sound("chess/end")).substr(0, 30));
    EXPECT_THAT(error_of([&] { player.files.choosing_sound(player.flip.file())(cut)(); }),
                HasSubstr(cut + ": the sound is damaged"));
    player.sounds.play("flip");
    EXPECT_TRUE(player.capture.hears(our_sound("klondike/win")));
}

TEST(Sounds, ALostCopyIsToldAndOursPlayed) {
    Listener player;
    player.files.choosing_sound(player.flip.file())(our_sound("chess/end"))();
    std::remove(player.files.path(player.flip.file()).c_str());
    player.sounds.play("flip");
    EXPECT_TRUE(player.capture.hears(our_sound("klondike/flip")));
    EXPECT_EQ(player.messages().size(), 1U);
}

TEST(Sounds, WithoutADeviceNothingIsSaid) {
    Player player;
    const WithEnvironment device(test::no_sound_device());
    testing::internal::CaptureStderr();
    {
        desk::Sounds sounds(player.files, {{"flip", "Flip"}, {"drop", "Drop"}});
        sounds.play("flip");
        // The message about this lost file shows that the sound before it has been tried.
        player.settings.set(sounds.events().back().file(), "lost.wav lost");
        sounds.play("drop");
        EXPECT_TRUE(test::eventually([&] { return player.messages().size() == 1; }));
    }
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

}  // namespace
}  // namespace media_test
