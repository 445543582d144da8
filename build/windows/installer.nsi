; Installs for one user, with no administrator. build/installer.py defines VERSION, FOLDER, KILOBYTES, REMOVALS and OUT.
Unicode true
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode  ; Not every NSIS has this, and a 64-bit Wine runs nothing else.
!endif
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include MUI2.nsh
!include FileFunc.nsh
!include Sections.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Deepseam"
!define OPEN_WITH "Software\Classes\Applications\deepseam.exe"

Name "Deepseam ${VERSION}"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Deepseam"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"
BrandingText " "

!define MUI_ICON "${FOLDER}/deepseam.ico"
!define MUI_UNICON "${FOLDER}/deepseam.ico"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "$INSTDIR\deepseam.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(KEPT)"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German

LangString KIOSK ${LANG_ENGLISH} "Event kiosk shortcut"
LangString KIOSK ${LANG_GERMAN} "Verknüpfung zum Kiosk"
LangString KEPT ${LANG_ENGLISH} "Deepseam will be removed. Your saved games, profiles and settings are kept."
LangString KEPT ${LANG_GERMAN} "Deepseam wird entfernt. Deine Spielstände, Profile und Einstellungen bleiben erhalten."
LangString RUNNING ${LANG_ENGLISH} "Deepseam is still open. Close it, then try again."
LangString RUNNING ${LANG_GERMAN} "Deepseam ist noch geöffnet. Schließe es und versuche es noch einmal."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 "ProductName" "Deepseam"
VIAddVersionKey /LANG=0 "FileDescription" "Deepseam installer"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "ProductVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" "MIT licence"

; A program that is running cannot be opened for writing.
!macro AWAIT_CLOSED PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDCANCEL`
      Abort "$(RUNNING)"
    ${EndIf}
  ${Loop}
!macroend

; Only what an installer put there goes, and only from a folder that holds Deepseam.
!macro REMOVE_PROGRAM
  !insertmacro AWAIT_CLOSED deepseam.exe
  !insertmacro AWAIT_CLOSED deepseam-console.exe
  ${If} ${FileExists} "$INSTDIR\_internal\deepseam\*.*"
    !include "${REMOVALS}"
  ${EndIf}
  Delete "$SMPROGRAMS\Deepseam.lnk"
  Delete "$SMPROGRAMS\Deepseam kiosk.lnk"
!macroend

Section "Deepseam"
  SectionIn RO
  !insertmacro REMOVE_PROGRAM
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Deepseam.lnk" "$INSTDIR\deepseam.exe"

  WriteRegStr HKCU "${OPEN_WITH}" "FriendlyAppName" "Deepseam"
  WriteRegStr HKCU "${OPEN_WITH}\SupportedTypes" ".json" ""
  WriteRegStr HKCU "${OPEN_WITH}\shell\open\command" "" '"$INSTDIR\deepseam.exe" "%1"'

  WriteRegStr HKCU "${ENTRY}" "DisplayName" "Deepseam"
  WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "$INSTDIR\deepseam.exe"
  WriteRegStr HKCU "${ENTRY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" "EstimatedSize" ${KILOBYTES}
  WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
  WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
SectionEnd

Section /o "$(KIOSK)" KIOSK_SHORTCUT
  CreateShortcut "$SMPROGRAMS\Deepseam kiosk.lnk" "$INSTDIR\deepseam.exe" "kiosk"
SectionEnd

Function .onInit
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 "/KIOSK" $1
  ${IfNot} ${Errors}
  ${OrIf} ${FileExists} "$SMPROGRAMS\Deepseam kiosk.lnk"
    !insertmacro SelectSection ${KIOSK_SHORTCUT}
  ${EndIf}
FunctionEnd

Section "Uninstall"
  !insertmacro REMOVE_PROGRAM
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${OPEN_WITH}"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
