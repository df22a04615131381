// Builds the tree from yaml-cpp's events. Its own loader drops later documents, follows aliases
// that explode, and loops on a stray comma.
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/mark.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <optional>
#include <sstream>

#include "base/encoding.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "variant/yaml.hpp"

namespace parlor::host {
namespace {

// The text being read, for places and for better words than yaml-cpp's.
class Source {
 public:
  Source(std::string_view bytes, const std::string& file, Problems& problems)
      : text_(ascii_of(bytes)), lines_(split(text_, '\n')), problems_(problems) {
    if (!file.empty()) file_ = std::make_shared<std::string>(file);
  }

  void report(const Place& place, std::string message) const {
    problems_.push_back({place, "", std::move(message)});
  }

  [[noreturn]] void fail(const Place& place, std::string message,
                         Code code = Code::bad_option) const {
    report(place, std::move(message));
    throw VariantError(problems_, code);
  }

  // What yaml-cpp would misread, or would first fill the memory with.
  void check_lines() const {
    std::size_t marks = 0;
    for (std::size_t i = 0; i < lines_.size(); ++i) {
      const std::string_view line = lines_[i];

      if (trim(line).empty() || trim(line)[0] == '#') continue;
      if (const std::size_t column = line.find_first_not_of(' '); line[column] == '\t') {
        fail(at(i, column), "a tab is used as indent; YAML takes only spaces");
      }
      check_pasted(i);
      marks += std::count_if(line.begin(), line.end(),
                             [](char c) { return c == '[' || c == '{' || c == ','; });
      if (marks > 2 * limits::yaml_nodes) {
        fail(at(i, 0),
             cat("more than the limits of ", limits::yaml_nodes, " nodes, nested ", limits::nesting,
                 " deep"),
             Code::too_large);
      }
    }
  }

  [[noreturn]] void explain(const YAML::Exception& exception, const Node* innermost) const {
    namespace words = YAML::ErrorMsg;
    const std::string& said = exception.msg;
    const Place place = place_of(exception.mark);
    if (said.starts_with(words::INVALID_ESCAPE) && text_.find('\\') == std::string::npos)
      fail(place, "this is not a text file");
    if (said == words::EOF_IN_SCALAR) fail(last_odd_quote(), "a quote is not closed");
    if ((said == words::END_OF_SEQ_FLOW || said == words::END_OF_MAP_FLOW) &&
        innermost != nullptr) {
      fail(innermost->place, cat("this ", innermost->kind == Node::Kind::list ? "[" : "{",
                                 " is not closed, or a comma is missing in it, or a text that "
                                 "starts with # lacks quotes"));
    }
    if (said.starts_with(words::UNKNOWN_ANCHOR) || said == words::ALIAS_NOT_FOUND ||
        said == words::CHAR_IN_ALIAS || said == words::ANCHOR_NOT_FOUND) {
      fail(place, "'*' and '&' start an alias or an anchor; quote the text, or use a | block");
    }
    if (said == words::MAP_VALUE || said == words::END_OF_MAP) {
      fail(place,
           "this line is not indented like its neighbours, or a text with ': ' lacks quotes");
    }
    fail(place, cat("this is not YAML: ", said));
  }

  // After a final newline, yaml-cpp accepts a quote that is not closed.
  void check_closed(const YAML::Mark& mark) const {
    const std::string_view start = rest_at(mark);
    if (!start.starts_with('"') && !start.starts_with('\'')) return;
    const std::string_view escape = start[0] == '"' ? "\\" : "''";
    for (std::size_t i = start.data() - text_.data() + 1; i < text_.size(); ++i) {
      if (text_.compare(i, escape.size(), escape) == 0) {
        ++i;
      } else if (text_[i] == start[0]) {
        return;
      }
    }
    fail(place_of(mark), "a quote is not closed");
  }

  Place place_of(const YAML::Mark& mark) const { return at(mark.line, mark.column); }

  Place text_place_of(const YAML::Mark& mark) const {
    const std::string_view rest = rest_at(mark);
    if (rest.starts_with('"') || rest.starts_with('\'')) return at(mark.line, mark.column + 1);
    if (!rest.starts_with('|') && !rest.starts_with('>')) return place_of(mark);
    std::size_t first = mark.line + 1;
    while (first < lines_.size() && trim(lines_[first]).empty()) ++first;
    return at(mark.line + 1, first < lines_.size() ? lines_[first].find_first_not_of(' ') : 0);
  }

  std::string_view rest_at(const YAML::Mark& mark) const {
    if (mark.line < 0 || static_cast<std::size_t>(mark.line) >= lines_.size()) return {};
    const std::string_view line = lines_[mark.line];
    return line.substr(std::min<std::size_t>(mark.column, line.size()));
  }

  bool is_last_line(const YAML::Mark& mark) const { return mark.line + 1 == std::ssize(lines_); }

 private:
  // yaml-cpp decodes the bytes. These checks look at punctuation alone, which is the same in each
  // of YAML's encodings once the padding and the marks of byte order are gone.
  static std::string ascii_of(std::string_view bytes) {
    std::string text(bytes);
    std::erase_if(text, [](char c) { return c == 0 || c == '\xFE' || c == '\xFF'; });
    text.erase(text.find_last_not_of(" \t\r\n") + 1);
    return plain_lines(text);
  }

  Place at(std::size_t line, std::size_t column) const {
    return {file_, static_cast<int>(line + 1), static_cast<int>(column + 1)};
  }

  // What comes along when YAML is copied from a page.
  void check_pasted(std::size_t index) const {
    const std::string_view line = lines_[index];
    if (line.starts_with("```")) fail(at(index, 0), "this is a Markdown fence; remove the line");
    const std::size_t hard_space = line.find("\u00A0");
    if (hard_space == std::string_view::npos) return;
    const std::string_view before = line.substr(0, hard_space);
    if (trim(before).empty() || before.find(':') + 1 == before.size()) {
      fail(at(index, hard_space), "this is a no-break space; YAML takes only plain ones");
    }
  }

  // The parser reports the end of the file, which is no help.
  Place last_odd_quote() const {
    for (std::size_t i = lines_.size(); i-- > 0;) {
      const std::string_view line = lines_[i];
      for (const char mark : {'"', '\''}) {
        const std::size_t first = line.find(mark);
        const bool is_odd = std::count(line.begin(), line.end(), mark) % 2 == 1;
        if (is_odd && (first == 0 || !is_letter(line[first - 1]))) return at(i, first);
      }
    }
    return at(lines_.size() - 1, 0);
  }

  std::string text_;
  std::vector<std::string_view> lines_;
  Problems& problems_;
  std::shared_ptr<const std::string> file_;
};

class TreeBuilder : public YAML::EventHandler {
 public:
  explicit TreeBuilder(const Source& source) : source_(source) {}

  Node take_root() { return std::move(root_); }
  const Node* innermost() const { return open_.empty() ? nullptr : &open_.back().node; }

  void OnDocumentStart(const YAML::Mark& mark) override {
    const std::string_view rest = source_.rest_at(mark);
    if (documents_++ == 0 || (documents_ == 2 && rest == "---" && source_.is_last_line(mark)))
      return;
    source_.fail(source_.place_of(mark),
                 rest.starts_with(',') ? "a stray comma"
                 : rest.starts_with("---")
                     ? "a second document; a file holds one variant"
                     : "this is indented less than the first key, or follows the end");
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    if (documents_ != 1) return;
    // The mark of an empty value is that of the next key.
    const std::string_view rest = source_.rest_at(mark);
    const std::string word = lower(trim(rest.substr(0, rest.find_first_of(",]}#"))));
    add({.text = word == "null" || word == "~" ? "null" : "", .place = source_.place_of(mark)},
        anchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& text) override {
    check_tag(mark, tag);
    if (tag == "!") source_.check_closed(mark);
    if (!is_utf8(text)) source_.fail(source_.place_of(mark), std::string(not_utf8));
    if (tag == "?" && (text.starts_with("“") || text.starts_with("‘") || text.starts_with("„"))) {
      source_.report(source_.place_of(mark), "curly quotes do not quote in YAML; write \" or '");
    }
    add({.kind = Node::Kind::scalar,
         .text = text,
         .place = source_.place_of(mark),
         .text_place = source_.text_place_of(mark)},
        anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) {
      source_.fail(source_.place_of(mark), "an alias refers to a value that holds it");
    }
    charge(used_, found->second, open_.size(), source_.place_of(mark));
    attach(found->second);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(Node::Kind::list, mark, tag, anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(Node::Kind::map, mark, tag, anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct Usage {
    std::size_t nodes = 0;
    std::size_t bytes = 0;
  };
  struct Open {
    Node node;
    YAML::anchor_t anchor;
    std::optional<Node> key{};
    std::map<std::string, int> key_lines{};
  };

  void check_tag(const YAML::Mark& mark, const std::string& tag) const {
    if (tag != "?" && tag != "!" && !tag.starts_with("tag:yaml.org,2002:")) {
      source_.fail(source_.place_of(mark),
                   "'!' starts a tag, and Parlor knows none; quote the text");
    }
  }

  // Counts a node and all below it against the limits.
  void charge(Usage& usage, const Node& node, std::size_t depth, const Place& place) const {
    const auto require = [&](bool holds, const char* before, std::size_t limit, const char* after) {
      if (!holds) source_.fail(place, cat(before, " the limit of ", limit, after), Code::too_large);
    };
    const bool nests = node.kind == Node::Kind::list || node.kind == Node::Kind::map;
    usage.bytes += node.text.size() + node.key.size();
    require(!nests || depth < limits::nesting, "nested deeper than", limits::nesting, "");
    require(++usage.nodes <= limits::yaml_nodes, "more than", limits::yaml_nodes, " nodes");
    require(usage.bytes <= 4 * limits::mebibyte, "aliases make more text than", 4, " MiB");
    for (const Node& item : node.items) charge(usage, item, depth + 1, place);
  }

  void open(Node::Kind kind, const YAML::Mark& mark, const std::string& tag,
            YAML::anchor_t anchor) {
    check_tag(mark, tag);
    Node node{.kind = kind, .place = source_.place_of(mark)};
    charge(used_, node, open_.size(), node.place);
    open_.push_back({std::move(node), anchor});
  }

  void close() {
    Open closed = std::move(open_.back());
    open_.pop_back();
    remember(closed.node, closed.anchor);
    attach(std::move(closed.node));
  }

  void add(Node node, YAML::anchor_t anchor) {
    charge(used_, node, open_.size(), node.place);
    remember(node, anchor);
    attach(std::move(node));
  }

  void remember(const Node& node, YAML::anchor_t anchor) {
    if (anchor == YAML::NullAnchor) return;
    charge(remembered_, node, 0, node.place);  // nested anchors each keep a copy
    anchors_[anchor] = node;
  }

  void attach(Node node) {
    if (open_.empty()) {
      root_ = std::move(node);
      return;
    }
    Open& parent = open_.back();
    if (parent.node.kind == Node::Kind::list) {
      parent.node.items.push_back(std::move(node));
    } else if (!parent.key) {
      if (node.kind != Node::Kind::scalar) source_.fail(node.place, "a key must be a word");
      parent.key = std::move(node);
    } else {
      add_entry(parent, std::move(node));
    }
  }

  void add_entry(Open& map, Node value) {
    value.key = std::move(map.key->text);
    value.key_place = map.key->place;
    map.key.reset();
    if (value.kind == Node::Kind::null) value.place = value.key_place;
    const auto [first, is_new] = map.key_lines.emplace(value.key, value.key_place.line);
    if (is_new) {
      map.node.items.push_back(std::move(value));
    } else {
      source_.report(value.key_place, cat("the key ", quote(value.key),
                                          " is repeated; it is also on line ", first->second));
    }
  }

  const Source& source_;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, Node> anchors_;
  Node root_;
  Usage used_;
  Usage remembered_;
  int documents_ = 0;
};

}  // namespace

Node parse_yaml(std::string_view text, const std::string& file, Problems& problems) {
  const Source source(text, file, problems);
  source.check_lines();
  TreeBuilder builder(source);
  std::string bytes(text);
  // yaml-cpp takes no CR alone for the end of a line.
  if (bytes.find('\n') == std::string::npos) std::ranges::replace(bytes, '\r', '\n');
  std::istringstream stream(bytes);
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::Exception& exception) {
    source.explain(exception, builder.innermost());
  }
  return builder.take_root();
}

}  // namespace parlor::host
