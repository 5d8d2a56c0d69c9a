#include "app/audio/speaker.h"
#include "app/cli/command.h"

int main(int argc, char** argv) {
    mw::becomeSpeakerIfAsked(argc, argv);
    return mw::runCommandLine(argc, argv);
}
