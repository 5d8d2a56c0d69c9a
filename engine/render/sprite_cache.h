#pragma once

#include "engine/render/sprite_painter.h"
