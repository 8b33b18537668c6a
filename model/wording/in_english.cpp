// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/wording/in_english.h"

#include <utility>

namespace beliefnet {
namespace {

thread_local bool isEnglishInForce = false;

} // namespace

InEnglish::InEnglish() : m_wasInForce(std::exchange(isEnglishInForce, true)) {}

InEnglish::~InEnglish()
{
    isEnglishInForce = m_wasInForce;
}

bool InEnglish::isInForce()
{
    return isEnglishInForce;
}

QLocale wordingLocale()
{
    return InEnglish::isInForce() ? QLocale::c() : QLocale();
}

} // namespace beliefnet
