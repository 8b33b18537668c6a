// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/dataset_options.h"
#include "model/formats/result.h"
#include "model/scene/frame.h"

namespace beliefnet {

/// ROS's `camera_info` or OpenCV's YAML, RELLIS-3D's `fx fy cx cy`, or ORFD's `cam_K:` with nine numbers.
Result<Intrinsics> parseIntrinsics(const QByteArray& bytes);
Result<Intrinsics> readIntrinsics(const QString& path);

/// For pictures of which nothing is known: a level camera 1.5 m high, with a 90 degree view and no bonnet.
Camera assumedCamera(cv::Size picture);

/// A lens that was measured on pictures of another size is scaled. One of another shape does not fit, and is an error.
Result<Camera> withChoice(Camera camera, const CameraChoice& choice, cv::Size picture);

} // namespace beliefnet
