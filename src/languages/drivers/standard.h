// Stands in for <bits/stdc++.h> where the library has none, and where only the commonest headers
// are wanted, for speed.
#include <algorithm>
#include <array>
#include <cassert>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <fstream>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#ifndef TWOENDS_LEAN
#include <bit>
#include <bitset>
#include <cfloat>
#include <chrono>
#include <complex>
#include <ctime>
#include <iomanip>
#include <list>
#include <optional>
#include <random>
#include <ranges>
#include <span>
#include <string_view>
#include <variant>
#endif
