#include "app/audio/game_sound.h"
#include "app/cli/command.h"

int main(int argc, char** argv) {
    mw::becomeSpeakerIfAsked(argc, argv);
    return mw::runCommandLine(argc, argv);
}
