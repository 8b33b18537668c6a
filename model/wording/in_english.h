// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QLocale>

namespace beliefnet {

/// While one exists, this thread's wording is English with C numbers, whatever the window's language. For data files.
class InEnglish
{
public:
    InEnglish();
    ~InEnglish();
    Q_DISABLE_COPY_MOVE(InEnglish)

    static bool isInForce();

private:
    bool m_wasInForce;
};

/// For the numbers in wording that may also go into a data file.
QLocale wordingLocale();

} // namespace beliefnet
