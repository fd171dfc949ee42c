# Shared by the scripts that build. They set $root, the checkout, and then read this file.
state=$root/.build
products=$root/releng/org.casewright.product/target/products

say() { echo "casewright: $*" >&2; }

# Installs the Debian packages $1 or the Fedora packages $2, or prints how to and exits.
install_packages() {
  if command -v apt-get >/dev/null; then
    install="apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qqy --no-install-recommends$1"
  elif command -v dnf >/dev/null; then
    install="dnf install -y$2"
  else
    say "install your system's equivalent of these Debian packages, then try again:$1"
    exit 1
  fi
  if [ "$(id -u)" = 0 ]; then
    as_root=
  elif sudo -n true 2>/dev/null; then
    as_root='sudo -n'
  else
    say "system packages are missing. Run this, then try again:"
    echo "  sudo sh -c '$install'" >&2
    exit 1
  fi
  say "installing missing system packages: $install"
  $as_root sh -c "$install" </dev/null >&2
}

# Makes sure of what the arguments name: gtk, fonts, xvfb, python, python_checks. Installs on
# Linux only.
need() {
  [ "$(uname)" = Linux ] || return 0
  debian= fedora=
  lacks() { debian="$debian $1" fedora="$fedora $2"; }
  for what; do
    case $what in
      gtk)
        PATH=$PATH:/sbin:/usr/sbin ldconfig -p | grep -q 'libgtk-3\.so\.0' ||
          lacks 'libgtk-3-0 adwaita-icon-theme' 'gtk3 adwaita-icon-theme' ;;
      fonts)
        [ -n "$(fc-list 2>/dev/null)" ] ||
          lacks 'fontconfig fonts-dejavu-core libharfbuzz0b' 'fontconfig dejavu-sans-fonts harfbuzz' ;;
      xvfb)
        { command -v xvfb-run && command -v xauth; } >/dev/null ||
          lacks 'xvfb xauth' 'xorg-x11-server-Xvfb xorg-x11-xauth' ;;
      python) command -v python3 >/dev/null || lacks python3 python3 ;;
      python_checks)
        command -v black >/dev/null || lacks black black
        command -v flake8 >/dev/null || lacks flake8 python3-flake8
        command -v mypy >/dev/null || lacks mypy python3-mypy ;;
    esac
  done
  [ -z "$debian" ] || install_packages "$debian" "$fedora"
}

# Waits until no other script builds in this checkout. The lock is a link to its owner's process id.
lock() {
  mkdir -p "$state"
  waiting=
  until ln -s $$ "$state/lock" 2>/dev/null; do
    if [ ! -w "$state" ]; then
      say "cannot build: $state is not writable."
      exit 1
    fi
    owner=$(readlink "$state/lock") || continue
    if kill -0 "$owner" 2>/dev/null; then
      [ -n "$waiting" ] || say "waiting for the build in process $owner."
      waiting=yes
      sleep 1
    elif [ "$(readlink "$state/lock")" = "$owner" ]; then
      rm -f "$state/lock"
    fi
  done
  trap unlock EXIT
  trap 'exit 130' HUP INT TERM
}

unlock() {
  rm -f "$state/lock"
  trap - EXIT HUP INT TERM
}

# In the C locale the JVM cannot open a file whose name is not ASCII.
use_utf8() {
  case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
    C | POSIX) [ "$(uname)" != Linux ] || export LC_ALL=C.UTF-8 ;;
  esac
}

# Runs Maven in the checkout. A build is too short for the optimising compiler to pay off.
maven() {
  if ! command -v mvn >/dev/null; then
    say "building needs Maven 3.8 or later and a JDK 17 or later; mvn is not on the PATH."
    exit 1
  fi
  set -- releng/mvn -B -ntp "$@"
  [ -z "$virtual_display" ] || set -- xvfb-run -a -s '-screen 0 1600x1000x24' "$@"
  (cd "$root" && use_utf8 && MAVEN_OPTS="-XX:TieredStopAtLevel=1 ${MAVEN_OPTS:-}" "$@" </dev/null)
}
virtual_display=

# Maven's options for a build without checks and tests.
unchecked='-DskipTests -Dmaven.test.skip -Dspotless.check.skip -Dcheckstyle.skip -Dwarnings.fail=false'
