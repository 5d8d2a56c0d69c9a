#pragma once

#include "engine/run/camera.h"
#include "engine/run/run.h"
#include "engine/run/simulate.h"
#include "engine/scene/scene.h"

#include <string>

namespace mw {

/// Tells a web page what to draw and play: the Picture of app/web/page/contract.d.ts.
class WebScene {
public:
    /// For each tick that is played.
    void hear(const Run& run, Events events);
    /// Writes the members of a Picture, each followed by a comma. Each sound is told once.
    void writePicture(JsonText& out, const Run& run, double blend, Flashing flashing);
    /// A byte for each tile, as of the last picture. Its low two bits are 1 where a plain dot still lies, 2 for a wall,
    /// and otherwise 0. The others are its Darkness::Shade.
    std::string cells(const Run& run) const;

private:
    Scene m_scene;
    Camera m_camera;
    SceneSound m_sound;
};

} // namespace mw
