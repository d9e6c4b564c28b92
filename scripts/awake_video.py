"""Makes the videos that keep a phone's screen on where plain HTTP rules out Wake Lock.

Run `python scripts/awake_video.py`; it needs ffmpeg. Each is black, with a track of silence:
browsers let the screen sleep under a small video that has no sound track.
"""

import subprocess
from pathlib import Path

MEDIA = Path(__file__).resolve().parent.parent / "static" / "media"
# Long enough for a busy page to seek back in time. Under five seconds, Android's Chrome takes
# it for a passing sound and shows no media notification.
SECONDS = 4
SOURCES = "-f lavfi -i color=black:size=64x64:rate=2 -f lavfi -i anullsrc=r=48000:cl=mono"
REPEATABLE = "-map_metadata -1 -fflags +bitexact -flags +bitexact"
CODECS = {
    "awake.mp4": "-c:v libx264 -profile:v baseline -c:a aac -b:a 8k -movflags +faststart",
    "awake.webm": "-c:v libvpx -c:a libopus -b:a 6k -frame_duration 60",
}


def main() -> None:
    for name, codecs in CODECS.items():
        options = f"-y -v error {SOURCES} -t {SECONDS} -pix_fmt yuv420p {codecs} {REPEATABLE}"
        subprocess.run(["ffmpeg", *options.split(), MEDIA / name], check=True)


if __name__ == "__main__":
    main()
