@echo off
rem Starts Casewright: the workbench without arguments or with "-data WORKSPACE", else a command.
rem JAVA_HOME chooses the JVM, and CASEWRIGHT_OPTS adds JVM options.
setlocal DisableDelayedExpansion
set "CW_BIN="
if defined JAVA_HOME set "CW_BIN=%JAVA_HOME%\bin\"
if not defined CASEWRIGHT_CACHE if defined LOCALAPPDATA set "CASEWRIGHT_CACHE=%LOCALAPPDATA%\casewright"
if "%~1"=="" goto workbench
if "%~1"=="-data" goto workbench

rem Commands write UTF-8, so the console has that code page while they run.
rem chcp reads from nul, since it would otherwise use up the command's standard input.
set "CW_PAGE=65001"
for /f "tokens=2 delims=:." %%p in ('chcp.com ^<nul 2^>nul') do set /a "CW_PAGE=%%p"
if not "%CW_PAGE%"=="65001" chcp.com 65001 <nul >nul 2>nul
"%CW_BIN%java" "@%~dp0lib\jvm.options" "-Dcasewright.home=%~dp0." %CASEWRIGHT_OPTS% -cp "%~dp0lib\casewright.jar" org.casewright.cli.Main %*
set "CW_STATUS=%errorlevel%"
if not "%CW_PAGE%"=="65001" chcp.com %CW_PAGE% <nul >nul 2>nul
exit /b %CW_STATUS%

:workbench
for %%j in ("%~dp0plugins\org.eclipse.equinox.launcher_*.jar") do set "CW_LAUNCHER=%%~fj"
start "" "%CW_BIN%javaw" "@%~dp0lib\jvm.options" --enable-native-access=ALL-UNNAMED "-Dcasewright.home=%~dp0." %CASEWRIGHT_OPTS% -jar "%CW_LAUNCHER%" -nosplash %*
