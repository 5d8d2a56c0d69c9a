#pragma once

#include "engine/render/level_pictures.h"
