// The library for Python. twoends/__init__.py has its signatures, and twoends/results.py its
// results.
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include <chrono>
#include <memory>
#include <thread>
#include <twoends/twoends.hpp>

#include "base/items.hpp"
#include "base/names.hpp"

namespace twoends::python {
namespace {

namespace nb = nanobind;
using Word = std::string_view;

Error bad_item(std::size_t index, const char* cause) {
  return {ErrorCode::invalid_argument, "items[" + std::to_string(index) + "] " + cause};
}

Item item_of(nb::handle given, std::size_t index) {
  nb::object whole = nb::borrow(given);
  if (!nb::isinstance<nb::int_>(given)) {
    if (PyNumber_Check(given.ptr()) == 0 || PySequence_Check(given.ptr()) != 0) {
      throw nb::type_error(("items[" + std::to_string(index) + "] is not a number").c_str());
    }
    whole = nb::steal(PyNumber_Long(given.ptr()));
    if (!whole.is_valid()) PyErr_Clear();
    if (!whole.is_valid() || !whole.equal(given)) throw bad_item(index, "is not a whole number");
  }
  int overflow = 0;
  const Item item = PyLong_AsLongLongAndOverflow(whole.ptr(), &overflow);
  if (overflow != 0) throw bad_item(index, "does not fit in 64 bits");
  return item;
}

std::vector<Item> items_of(nb::handle sequence) {
  if (PySequence_Check(sequence.ptr()) == 0 || nb::isinstance<nb::str>(sequence) ||
      nb::isinstance<nb::bytes>(sequence)) {
    throw nb::type_error("items must be a sequence of whole numbers");
  }
  const nb::tuple given(sequence);
  std::vector<Item> items(given.size());
  for (std::size_t k = 0; k < items.size(); ++k) items[k] = item_of(given[k], k);
  return items;
}

template <class Value>
Value argument(const char* name, const char* kind, nb::handle given) {
  if (Value value; nb::try_cast(given, value)) return value;
  throw nb::type_error((std::string(name) + " must be " + kind).c_str());
}

template <class Enum>
Enum choice_of(const char* keyword, nb::handle given) {
  if (const auto value = named<Enum>(argument<Word>(keyword, "a string", given))) return *value;
  const auto names = names_of(Enum{});
  throw Error(ErrorCode::invalid_argument, std::string(keyword) + " must be '" +
                                               std::string(names[0]) + "' or '" +
                                               std::string(names[1]) + "'");
}

/// Lets other threads run Python while it lives.
class Unlocked {
 public:
  Unlocked() = default;
  Unlocked(const Unlocked&) = delete;
  Unlocked& operator=(const Unlocked&) = delete;
  ~Unlocked() { lock(); }

  /// Throws what a signal's handler raises.
  void check_signals() {
    lock();
    const std::exception_ptr raised =
        PyErr_CheckSignals() == 0 ? nullptr : std::make_exception_ptr(nb::python_error());
    state_ = PyEval_SaveThread();
    if (raised) std::rethrow_exception(raised);
  }

 private:
  /// At exit, Python before 3.14 ends a daemon thread here by unwinding it, which would abort the
  /// process. So the thread waits for the end, as it does in later versions.
  void lock() {
    try {
      PyEval_RestoreThread(state_);
    } catch (...) {
      while (true) std::this_thread::sleep_for(std::chrono::hours(1));
    }
  }

  PyThreadState* state_ = PyEval_SaveThread();
};

/// What the keywords of every function say.
struct Settings {
  Rules rules;
  unsigned threads;

  /// Calls `work(options)`. If that may be long, other threads run meanwhile, and Ctrl-C ends it.
  template <class Work>
  [[nodiscard]] auto run(std::size_t items, const Work& work) const {
    constexpr std::size_t most_in_a_moment = 500;
    if (items <= most_in_a_moment) return work(Options{});
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds between_checks(50);
    Unlocked unlocked;
    const auto check_signals = [&, due = Clock::now() + between_checks](double /*done*/) mutable {
      if (Clock::now() < due) return true;
      unlocked.check_signals();
      due = Clock::now() + between_checks;
      return true;
    };
    return work(Options{.threads = threads, .progress = check_signals});
  }
};

/// Makes instances of one of the named tuples in twoends/results.py.
class Result {
 public:
  explicit Result(const char* name)
      : type_(nb::object(nb::module_::import_("twoends.results").attr(name)).release()) {}

  /// It skips the class's own __new__, which is Python code and would double a short call's time.
  template <class... Fields>
  nb::object operator()(const Fields&... fields) const {
    const nb::tuple arguments = nb::make_tuple(nb::make_tuple(fields...));
    PyObject* const made =
        new_tuple_(reinterpret_cast<PyTypeObject*>(type_.ptr()), arguments.ptr(), nullptr);
    if (made == nullptr) throw nb::python_error();
    return nb::steal(made);
  }

 private:
  nb::handle type_;
  newfunc new_tuple_ = reinterpret_cast<newfunc>(PyType_GetSlot(&PyTuple_Type, Py_tp_new));
};

struct Results {
  Result scores{"Scores"};
  Result solution{"Solution"};
  Result choice{"Choice"};
  Result move{"ReviewedMove"};
  Result review{"Review"};

  nb::object operator()(const Scores& value) const {
    return scores(value.first, value.second, value.margin(), name_of(value.winner()));
  }
  nb::object operator()(const Solution& value) const {
    return solution((*this)(value.scores), to_string(value.line));
  }
  nb::object operator()(const Choice& value) const {
    return choice(to_string(value.move), (*this)(value.scores));
  }
  nb::object operator()(const ReviewedMove& value) const {
    return move(name_of(value.player), to_string(value.move), value.item, value.loss,
                value.better ? nb::cast(to_string(*value.better)) : nb::none());
  }
  nb::object operator()(const Review& value) const {
    return review((*this)(value.moves), to_string(value.continuation), (*this)(value.scores),
                  (*this)(value.best));
  }
  template <class Value>
  nb::object operator()(const std::vector<Value>& values) const {
    nb::list list;
    for (const Value& value : values) list.append((*this)(value));
    return std::move(list);
  }
};

/// Defines `function(settings, arguments...)`, with the rules after its arguments.
template <class... Arguments, class Function>
void define(nb::module_& module, const char* name, Function function) {
  const auto call = [function](Arguments... arguments, nb::handle first, nb::handle second,
                               nb::handle tie, nb::handle ring, nb::handle threads) {
    const Rules rules{choice_of<Strategy>("first", first), choice_of<Strategy>("second", second),
                      choice_of<End>("tie", tie),
                      argument<bool>("ring", "True or False", ring) ? Shape::ring : Shape::row};
    return function(
        Settings{rules, argument<unsigned>("threads", "a count, or 0 for all", threads)},
        arguments...);
  };
  module.def(name, call);
}

using Games = nb::ndarray<const Item, nb::ndim<2>, nb::c_contig, nb::device::cpu>;

nb::ndarray<nb::numpy, Item> solve_array(const Settings& settings, const Games& games) {
  static_assert(sizeof(Scores) == 2 * sizeof(Item));
  auto scores =
      std::make_unique<std::vector<Scores>>(settings.run(games.size(), [&](const Options& options) {
        return solve_many({games.data(), games.size()}, games.shape(1), settings.rules, options);
      }));
  scores->resize(games.shape(0));  // Games of no items are draws.
  void* const data = scores->data();
  const nb::capsule owner(scores.release(), [](void* kept) noexcept {
    delete static_cast<std::vector<Scores>*>(kept);
  });
  return {data, {games.shape(0), 2}, owner};
}

void define_all(nb::module_& module) {
  nb::register_exception_translator(
      [](const std::exception_ptr& thrown, void* type) {
        try {
          std::rethrow_exception(thrown);
        } catch (const Error& error) {
          PyErr_SetString(static_cast<PyObject*>(type), error.what());
        }
      },
      nb::object(nb::module_::import_("twoends.results").attr("Error")).release().ptr());

  const Results result;
  // Each of these is `call(items, rules, options)`.
  const auto on_items = [result](auto call) {
    return [result, call](const Settings& settings, nb::handle given) {
      const std::vector<Item> items = items_of(given);
      return result(settings.run(items.size(), [&](const Options& options) {
        return call(Items(items), settings.rules, options);
      }));
    };
  };
  define<nb::handle>(module, "solve", on_items([](const auto&... all) { return solve(all...); }));
  define<nb::handle>(module, "best_line",
                     on_items([](const auto&... all) { return best_line(all...); }));
  define<nb::handle>(module, "choices",
                     on_items([](const auto&... all) { return choices(all...); }));
  define<nb::handle, nb::handle>(
      module, "review", [on_items](const Settings& settings, nb::handle items, nb::handle given) {
        const auto line = argument<Word>("line", "a string, such as 'LRRL'", given);
        return on_items([line](Items row, const Rules& rules, const Options& options) {
          return review(row, rules, parse_line(line), options);
        })(settings, items);
      });
  define<Games>(module, "solve_array", solve_array);
  module.attr("version") = TWOENDS_VERSION;
}

}  // namespace
}  // namespace twoends::python

NB_MODULE(_core, module) { twoends::python::define_all(module); }
