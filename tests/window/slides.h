// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "tests/window/driver.h"
#include "views/present/slide_view.h"

namespace beliefnet::test {

/// Waits for the slide that was asked for last.
inline Slide shownSlide(Driver& user)
{
    const auto& view = user.find<SlideView>("slide");
    user.settle();
    Driver::waitFor([&] { return view.deck()->isCurrent(); }, "the slide");
    user.settle();
    return view.deck()->slide();
}

} // namespace beliefnet::test
